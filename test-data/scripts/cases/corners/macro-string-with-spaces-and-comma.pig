DEFINE tag(r, label) RETURNS o { $o = FOREACH $r GENERATE word, '$label'; };
m = LOAD 'data/moods.tsv' AS (word:chararray, score:int);
x = tag(m, 'a, b (c)');
y = tag(m, '');
DUMP x; DUMP y;
