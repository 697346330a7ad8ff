mkdir data
fs -mkdir -p data/lib
m = LOAD 'data/moods.tsv' AS (word:chararray, score:int);
STORE m INTO 'out/a b/m';
