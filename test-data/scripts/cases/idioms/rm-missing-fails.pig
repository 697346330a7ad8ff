-- check: fails
rm nothing-here;
m = LOAD 'data/moods.tsv' AS (word:chararray, score:int);
STORE m INTO 'out/m';
