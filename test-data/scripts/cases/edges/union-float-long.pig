m = LOAD 'data/moods.tsv' AS (word:chararray, score:int);
a = FOREACH m GENERATE (float)score / 3 AS x, (long)score AS y, (bigdecimal)score AS z;
b = FOREACH m GENERATE (long)score AS x, (double)score AS y, score AS z;
u = UNION a, b;
DESCRIBE u;
DUMP u;
