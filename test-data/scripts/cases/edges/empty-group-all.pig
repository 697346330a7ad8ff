m = FILTER (LOAD 'data/moods.tsv' AS (word:chararray, score:int)) BY score > 100;
r = FOREACH (GROUP m ALL) GENERATE COUNT(m);
DUMP r;
STORE r INTO 'out/r';
