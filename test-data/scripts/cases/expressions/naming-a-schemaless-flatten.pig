-- AS gives a schema to a FLATTEN that has none, and its types are casts.
trips = LOAD 'data/expressions/trips.tsv'
    AS (id:int, rider:chararray, zone:chararray, km:double, minutes:int, fare:float, shared:boolean, day:datetime);
pairs = FOREACH trips GENERATE id, CONCAT(rider, ',', (chararray)minutes) AS text;
known = FILTER pairs BY text IS NOT NULL;
r = FOREACH known GENERATE id, FLATTEN(STRSPLIT(text, ',')) AS (who:chararray, n:int);
s = FOREACH r GENERATE UPPER(who), n + 1;
open = FOREACH known GENERATE id, FLATTEN(STRSPLIT(text, ','));
DESCRIBE r; DESCRIBE open;
STORE s INTO 'out/s';
STORE open INTO 'out/open';
