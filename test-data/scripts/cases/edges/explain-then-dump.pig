m = LOAD 'data/moods.tsv' AS (word:chararray, score:int);
EXPLAIN -out plan.txt m;
DUMP m;
