DEFINE col(r, n) RETURNS o { $o = FOREACH $r GENERATE $$n; };
m = LOAD 'data/moods.tsv' AS (word:chararray, score:int);
x = col(m, 1);
DUMP x;
