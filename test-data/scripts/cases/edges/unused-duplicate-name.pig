m = LOAD 'data/moods.tsv' AS (word:chararray, score:int);
bad = FOREACH m GENERATE word, word;
DUMP m;
