-- Queries by hour, compared between two hours.
raw = LOAD 'data/queries.log' USING PigStorage('\t') AS (user, time, query);
clean = FILTER raw BY query is not null AND NOT (query MATCHES 'http.*');
houred = FOREACH clean GENERATE user, SUBSTRING(time, 6, 8) as hour, LOWER(TRIM(query)) as query;
grams = DISTINCT (FOREACH houred GENERATE user, hour, flatten(TOKENIZE(query)) as gram);
freq = FOREACH (GROUP grams BY (gram, hour)) GENERATE flatten($0), COUNT($1) as count;
h00 = FILTER freq BY hour eq '00';
h12 = FILTER freq BY hour eq '12';
same = JOIN h00 BY $0, h12 BY $0;
r = FOREACH same GENERATE h00::group::gram as gram, $2 as count00, $5 as count12;
STORE r INTO 'out/r' USING PigStorage();
