-- Bags of rows with no schema are reached by position, in nested blocks too.
ragged = LOAD 'data/expressions/ragged.tsv';
g = GROUP ragged BY $0;
r = FOREACH g {
  big = FILTER ragged BY $1 >= 2;
  sorted = ORDER ragged BY $1 DESC;
  top = LIMIT sorted 1;
  GENERATE group, ragged.$1, ragged.($2, $0), SUM(ragged.$1), MAX(big.$1), top, COUNT(big);
};
STORE r INTO 'out/r';
