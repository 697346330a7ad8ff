m = LOAD 'data/moods.tsv' AS (word:chararray, score:int);
n = FOREACH (GROUP m ALL) GENERATE (int)COUNT(m) - 2 AS c;
o = ORDER m BY word;
l = LIMIT o (long)n.c;
DUMP l;
