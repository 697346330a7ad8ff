-- After a nested CROSS each column has its bag's name before it.
carts = LOAD 'data/expressions/carts.tsv'
    AS (id:int, who:(name:chararray, age:int), items:{t:(sku:chararray, n:int, price:double)}, notes:map[]);
r = FOREACH carts {
  a = FILTER items BY n IS NOT NULL;
  b = FOREACH items GENERATE sku AS other, price AS cost;
  pairs = CROSS a, b;
  GENERATE id, pairs.(sku, b::other), COUNT(pairs);
};
DESCRIBE r;
STORE r INTO 'out/r';
