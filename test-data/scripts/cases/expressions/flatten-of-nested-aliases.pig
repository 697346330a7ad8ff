-- FLATTEN puts a nested alias before the names that it opens.
carts = LOAD 'data/expressions/carts.tsv'
    AS (id:int, who:(name:chararray, age:int), items:{t:(sku:chararray, n:int, price:double)}, notes:map[]);
r = FOREACH carts {
  sorted = ORDER items BY n DESC, sku;
  top = LIMIT sorted 1;
  costs = FOREACH top GENERATE sku, n * price AS cost;
  GENERATE id, FLATTEN(top), FLATTEN(costs);
};
s = FOREACH r GENERATE id, top::sku, costs::cost, price;
DESCRIBE r;
STORE s INTO 'out/s';
