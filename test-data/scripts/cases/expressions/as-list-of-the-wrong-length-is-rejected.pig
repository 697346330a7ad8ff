-- AS must name every column that a FLATTEN opens.
-- check: fails
carts = LOAD 'data/expressions/carts.tsv'
    AS (id:int, who:(name:chararray, age:int), items:{t:(sku:chararray, n:int, price:double)}, notes:map[]);
r = FOREACH carts GENERATE FLATTEN(items) AS (sku, n);
STORE r INTO 'out/r';
