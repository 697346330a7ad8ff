DEFINE same(r) RETURNS o { $o = $r; };
m = LOAD 'data/moods.tsv' AS (word:chararray, score:int);
x = same(m);
g = GROUP x ALL; DESCRIBE g;
