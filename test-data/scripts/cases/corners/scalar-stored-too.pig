m = LOAD 'data/moods.tsv' AS (word:chararray, score:int);
t = FOREACH (GROUP m ALL) GENERATE SUM(m.score) AS total;
STORE t INTO 'out/t' USING PigStorage(',');
r = FOREACH m GENERATE word, t.total;
STORE r INTO 'out/r';
