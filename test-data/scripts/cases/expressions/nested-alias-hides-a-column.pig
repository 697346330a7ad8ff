-- A nested alias with a column's name hides the column from then on.
carts = LOAD 'data/expressions/carts.tsv'
    AS (id:int, who:(name:chararray, age:int), items:{t:(sku:chararray, n:int, price:double)}, notes:map[]);
r = FOREACH carts {
  items = FILTER items BY n > 1;
  id = id * 10;
  GENERATE id, items, COUNT(items);
};
DESCRIBE r;
STORE r INTO 'out/r';
