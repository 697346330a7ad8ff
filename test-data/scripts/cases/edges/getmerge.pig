m = LOAD 'data/moods.tsv' AS (word:chararray, score:int);
STORE m INTO 'tmp/m' USING PigStorage(',');
fs -mkdir -p out/one;
fs -getmerge tmp/m out/one/m.csv;
