-- FLATTEN opens an untyped column only when its value turns out to be a container.
carts = LOAD 'data/expressions/carts.tsv'
    AS (id:int, who:(name:chararray, age:int), items:{t:(sku:chararray, n:int, price:double)}, notes:map[]);
m = FOREACH carts GENERATE id, TOMAP('w', who, 'i', items) AS m;
some = FILTER m BY id == 1 OR id == 4;
r = FOREACH some GENERATE id, FLATTEN(m#'w');
s = FOREACH some GENERATE id, FLATTEN(m#'i');
STORE r INTO 'out/r';
STORE s INTO 'out/s';
