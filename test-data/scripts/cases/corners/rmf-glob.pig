m = LOAD 'data/moods.tsv' AS (word:chararray, score:int);
STORE m INTO 'out/a1'; STORE m INTO 'out/a2'; STORE m INTO 'out/b';
rmf out/a*
