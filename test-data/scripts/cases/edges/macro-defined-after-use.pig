m = LOAD 'data/moods.tsv' AS (word:chararray, score:int);
x = pos(m);
DEFINE pos(r) RETURNS o { $o = FILTER $r BY score > 0; };
DUMP x;
