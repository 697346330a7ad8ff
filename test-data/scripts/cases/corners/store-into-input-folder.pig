fs -mkdir -p out/in
fs -cp data/moods.tsv out/in
m = LOAD 'out/in';
STORE m INTO 'out/in/copy';
STORE m INTO 'out/second';
