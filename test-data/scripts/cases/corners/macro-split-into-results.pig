DEFINE parts(r) RETURNS hi, lo { SPLIT $r INTO $hi IF score > 0, $lo OTHERWISE; };
m = LOAD 'data/moods.tsv' AS (word:chararray, score:int);
h, l = parts(m);
x = CROSS h, l;
DESCRIBE x;
