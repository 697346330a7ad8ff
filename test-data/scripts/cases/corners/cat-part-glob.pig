m = LOAD 'data/moods.tsv' AS (word:chararray, score:int);
STORE m INTO 'tmp/m' USING PigStorage(';');
fs -cat tmp/m/part*
cat tmp/m/part-m-00000
