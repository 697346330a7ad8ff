m = LOAD 'data/moods.tsv' AS (word:chararray, score:int);
g = GROUP m BY word;
r = FOREACH g { s = m.score; t = SUM(s); GENERATE t; }
\de g
describe r;
Describe m
