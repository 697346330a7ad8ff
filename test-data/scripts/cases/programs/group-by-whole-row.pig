-- Duplicates found by grouping on every column, with and without a schema.
raw = LOAD 'data/queries.log';
pairs = FOREACH raw GENERATE $0 AS user, $2 AS query;
dups = FILTER (FOREACH (GROUP pairs BY *) GENERATE FLATTEN(group), COUNT_STAR(pairs) AS n) BY n > 1;
DUMP dups;
bare = LOAD 'data/moods.tsv';
g = GROUP bare BY *;
DESCRIBE g;
DUMP g;
sorted = ORDER bare BY * DESC;
STORE sorted INTO 'out/sorted';
