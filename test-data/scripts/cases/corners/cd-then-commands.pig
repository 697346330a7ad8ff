mkdir out
cd out
m = LOAD '../data/moods.tsv';
STORE m INTO 'm';
cp m n
cd ..
n = LOAD 'out/n';
DUMP n;
