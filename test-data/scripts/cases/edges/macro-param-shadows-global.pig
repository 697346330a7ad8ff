%declare k 'score'
%declare limit 2
DEFINE top(r, k) RETURNS o { s = ORDER $r BY $k; $o = LIMIT s $limit; };
m = LOAD 'data/moods.tsv' AS (word:chararray, score:int);
x = top(m, word);
DUMP x;
