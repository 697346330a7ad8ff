m = LOAD 'data/moods.tsv' AS (word:chararray, score:int);
a = FOREACH m GENERATE score * 10;
u = UNION a, m;
r = FOREACH u GENERATE $0, $1 + 1;
DUMP r;
