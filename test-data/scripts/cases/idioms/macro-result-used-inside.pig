DEFINE clean(r) RETURNS o { $o = FILTER $r BY score > 0; $o = FOREACH $o GENERATE word; $o = DISTINCT $o; };
m = LOAD 'data/moods.tsv' AS (word:chararray, score:int);
m = clean(m);
DUMP m;
