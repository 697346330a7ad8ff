m = LOAD 'data/moods.tsv' AS (word:chararray, score:int);
a = FOREACH m GENERATE (word, score) AS t;
b = FOREACH m GENERATE (word, (long)score * 2) AS t;
u = UNION a, b;
DESCRIBE u;
DUMP u;
