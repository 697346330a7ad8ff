DEFINE pos(r) RETURNS o { $o = FILTER $r BY score > 0; };
m = LOAD 'data/moods.tsv' AS (word:chararray, score:int);
x = pos(m);
y = FOREACH @ GENERATE word;
DUMP y;
