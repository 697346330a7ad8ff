m = LOAD 'data/moods.tsv' AS (word:chararray, score:int);
bad = FOREACH m GENERATE SUM(score);
STORE m INTO 'out/m';
