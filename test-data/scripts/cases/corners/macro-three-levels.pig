DEFINE a1(r) RETURNS o { t = FILTER $r BY score != 2; $o = FOREACH t GENERATE word, score + 1 AS score; };
DEFINE a2(r) RETURNS o { t = a1($r); $o = a1(t); };
DEFINE a3(r) RETURNS o, p { t = a2($r); $o = GROUP t ALL; $p = a2(t); };
m = LOAD 'data/moods.tsv' AS (word:chararray, score:int);
x, y = a3(m);
DESCRIBE x;
DUMP y;
