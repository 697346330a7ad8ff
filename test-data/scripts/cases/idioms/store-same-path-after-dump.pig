m = LOAD 'data/moods.tsv' AS (word:chararray, score:int);
STORE m INTO 'out/m';
DUMP m;
rmf out/m
STORE m INTO 'out/m' USING PigStorage('\u0001');
