m = LOAD 'data/moods.tsv' AS (word:chararray, score:int);
STORE m INTO 'tmp/m';
cat tmp/m
mkdir out/copy
cp tmp/m/part-m-00000 out/copy/rows
rm tmp;
