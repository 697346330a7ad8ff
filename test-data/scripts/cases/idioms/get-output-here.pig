fs -rm -f -r output;
m = LOAD 'data/moods.tsv' AS (word:chararray, score:int);
STORE m INTO 'output';
fs -mkdir -p out;
fs -get output/ out/.
