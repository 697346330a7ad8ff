m = LOAD 'data/moods.tsv' AS (word:chararray, score:int); u = CROSS m, m; DESCRIBE u; DUMP u;
