m = LOAD 'data/moods.tsv' AS (word:chararray, score:int);
h = FOREACH (LIMIT m 1) GENERATE 0 AS o, 'word' AS word, 'score' AS score;
b = FOREACH m GENERATE 1 AS o, word, (chararray)score;
u = ORDER (UNION h, b) BY o, word;
r = FOREACH u GENERATE $1 ..;
STORE r INTO 'out/r' USING PigStorage(',');
