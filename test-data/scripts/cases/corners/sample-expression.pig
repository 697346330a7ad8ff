m = LOAD 'data/moods.tsv' AS (word:chararray, score:int);
s = SAMPLE m 1.0 * 2;
DUMP s;
