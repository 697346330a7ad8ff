m = LOAD 'data/moods.tsv' AS (word:chararray, score:int);
score = FOREACH (GROUP m ALL) GENERATE MAX(m.score) AS top;
r = FOREACH m GENERATE word, score;
DUMP r;
