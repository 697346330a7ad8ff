m = LOAD 'data/moods.tsv' AS (word:chararray, score:int);
bad = FOREACH m GENERATE word + 1;
DUMP m;
