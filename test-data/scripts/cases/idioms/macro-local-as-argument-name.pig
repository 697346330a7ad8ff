DEFINE twice(r) RETURNS o { tmp = FOREACH $r GENERATE score * 2 AS score; $o = FILTER tmp BY score > 0; };
m = LOAD 'data/moods.tsv' AS (word:chararray, score:int);
tmp = FILTER m BY score < 3;
x = twice(tmp);
DUMP x;
DUMP tmp;
