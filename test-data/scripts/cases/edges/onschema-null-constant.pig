m = LOAD 'data/moods.tsv' AS (word:chararray, score:int);
a = FOREACH m GENERATE word, NULL AS score;
u = UNION ONSCHEMA a, m;
DESCRIBE u;
DUMP u;
