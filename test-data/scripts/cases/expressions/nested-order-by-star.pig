-- A nested ORDER takes * and ranges, and puts nulls first.
-- check: ordered-bags
carts = LOAD 'data/expressions/carts.tsv'
    AS (id:int, who:(name:chararray, age:int), items:{t:(sku:chararray, n:int, price:double)}, notes:map[]);
r = FOREACH carts {
  up = ORDER items BY *;
  down = ORDER items BY * DESC;
  part = ORDER items BY n..price;
  GENERATE id, up, down, part.n;
};
STORE r INTO 'out/r';
