-- Inside a nested operator, the bag's column wins over an earlier bag of the same name.
-- check: ordered-bags
carts = LOAD 'data/expressions/carts.tsv'
    AS (id:int, who:(name:chararray, age:int), items:{t:(sku:chararray, n:int, price:double)}, notes:map[]);
r = FOREACH carts {
  sku = items.sku;
  price = ORDER items BY price DESC, n;
  teas = FILTER items BY sku == 'tea';
  cheap = ORDER teas BY price, n;
  GENERATE id, sku, price.n AS counts, cheap;
};
STORE r INTO 'out/r';
