-- A union with a relation without a schema, then typed again.
-- check: approximate
a = LOAD 'data/moods.tsv' AS (w:chararray, n:int);
b = LOAD 'data/moods.tsv';
u = UNION a, b;
DESCRIBE u;
STORE u INTO 'out/u';
c = FOREACH b GENERATE $0, $1;
v = UNION c, a;
DESCRIBE v;
s = FOREACH (GROUP v BY $0) GENERATE group, AVG(v.$1);
DUMP s;
