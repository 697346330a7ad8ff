-- An alias of an expression is expanded where it is used, so it can name the bag's columns.
carts = LOAD 'data/expressions/carts.tsv'
    AS (id:int, who:(name:chararray, age:int), items:{t:(sku:chararray, n:int, price:double)}, notes:map[]);
r = FOREACH carts {
  cost = n * price;
  dear = FILTER items BY cost > 4.0;
  GENERATE id, dear;
};
STORE r INTO 'out/r';
