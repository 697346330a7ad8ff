-- A default bag keeps rows whose bag is empty, and the branches' members may differ in name.
carts = LOAD 'data/expressions/carts.tsv'
    AS (id:int, who:(name:chararray, age:int), items:{t:(sku:chararray, n:int, price:double)}, notes:map[]);
r = FOREACH carts GENERATE id, FLATTEN((IsEmpty(items) ? {('none', 0, 0.0)} : items)) AS (sku, n, price);
s = FOREACH carts GENERATE id, FLATTEN((SIZE(items) > 0L ? items.sku : {(null)})) AS sku;
DESCRIBE r; DESCRIBE s;
STORE r INTO 'out/r';
STORE s INTO 'out/s';
