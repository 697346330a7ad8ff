later = LOAD 'out/m' AS (w, n:int);
m = LOAD 'data/moods.tsv' AS (word:chararray, score:int);
STORE m INTO 'out/m';
p = FOREACH later GENERATE n + 1;
STORE p INTO 'out/p';
