-- A scalar means the relation that had the name when it was used.
m = LOAD 'data/moods.tsv' AS (w:chararray, n:int);
s = FOREACH (GROUP m ALL) GENERATE MAX(m.n) AS v;
a = FOREACH m GENERATE w, n - s.v AS n;
s = FOREACH (GROUP a ALL) GENERATE MIN(a.n) AS v;
b = FOREACH a GENERATE w, n, s.v;
DUMP b;
