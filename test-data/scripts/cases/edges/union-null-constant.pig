m = LOAD 'data/moods.tsv' AS (word:chararray, score:int);
a = FOREACH m GENERATE word, NULL AS score, 'a' AS src;
b = FOREACH m GENERATE word, score, NULL AS src;
u = UNION a, b;
DESCRIBE u;
DUMP u;
