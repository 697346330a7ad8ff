-- Counts, joins and stores over a relation with no rows.
m = LOAD 'data/moods.tsv' AS (w:chararray, n:int);
none = FILTER m BY n > 100;
n = FOREACH (GROUP none ALL) GENERATE COUNT(none);
DUMP n;
j = JOIN m BY w LEFT, none BY w;
DUMP j;
STORE none INTO 'out/none';
exec
again = LOAD 'out/none' AS (w, n);
c = FOREACH (COGROUP m ALL, again ALL) GENERATE COUNT(m), COUNT(again), SUM(again.n);
DUMP c;
