DEFINE pos(r) -- keeps the positive
RETURNS o /* one result */ {
  -- don't mind the quote; or } the brace
  $o = FILTER $r BY score > 0 AND word != '}';
};
m = LOAD 'data/moods.tsv' AS (word:chararray, score:int);
x = pos(m);
DUMP x;
