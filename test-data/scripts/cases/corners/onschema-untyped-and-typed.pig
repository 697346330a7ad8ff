a = LOAD 'data/moods.tsv' AS (word, score);
b = LOAD 'data/moods.tsv' AS (word:chararray, other:long, score:double);
u = UNION ONSCHEMA a, b;
DESCRIBE u;
DUMP u;
