chosen = LOAD 'data/moods.tsv' AS (word:chararray, score:int);
exec -param OUT='out/x' data/lib/by-job.pig;
DUMP chosen;
