m = LOAD 'data/moods.tsv' AS (word:chararray, score:int);
a = FOREACH m GENERATE score AS v;
b = FOREACH m GENERATE score * 1.5f AS v;
c = LOAD 'data/moods.tsv' AS (v);
u = UNION a, b, c;
DESCRIBE u;
DUMP u;
