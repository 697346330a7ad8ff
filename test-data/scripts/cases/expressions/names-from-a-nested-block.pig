-- An alias names the result of a nested operator, but not the value of an expression.
carts = LOAD 'data/expressions/carts.tsv'
    AS (id:int, who:(name:chararray, age:int), items:{t:(sku:chararray, n:int, price:double)}, notes:map[]);
r = FOREACH carts {
  twice = id * 2;
  same = id;
  skus = items.sku;
  dear = FILTER items BY price > 3.0;
  once = DISTINCT items.sku;
  GENERATE twice, same, skus, dear, once, FLATTEN(dear.n);
};
DESCRIBE r;
STORE r INTO 'out/r';
