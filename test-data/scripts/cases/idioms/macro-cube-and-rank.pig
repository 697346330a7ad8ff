DEFINE numbered(r) RETURNS o { s = ORDER $r BY word; k = RANK s; $o = FOREACH k GENERATE $0 AS n, word; };
m = LOAD 'data/moods.tsv' AS (word:chararray, score:int);
x = numbered(m);
DUMP x;
