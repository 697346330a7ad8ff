m = LOAD 'data/moods.tsv' AS (word:chararray, score:int);
rmf 'out/a' out/b;
STORE m INTO 'out/a';
fs -rm -r -f out/zzz
