u = LOAD 'data/letters.tsv' AS (k:chararray, b:bag{}, m:map[]);
w = FOREACH u GENERATE k, SIZE(b), SIZE(m), COUNT(b);
o = ORDER w BY $0, $1, $2;
l = LIMIT o 5;
STORE l INTO 'out/l' USING PigStorage(',');
