-- Empty text is empty in a tuple, and null in a map.
r = LOAD 'data/expressions/gaps.tsv' AS (t:(a:chararray, b, n:int), bag_of:{(a:chararray, b)}, m:map[chararray]);
s = FOREACH r GENERATE (t.a IS NULL ? 1 : 0), (t.b IS NULL ? 1 : 0), (t.n IS NULL ? 1 : 0), COUNT(bag_of), (m#'k' IS NULL ? 1 : 0);
DUMP s;
