-- Casts of containers whose members are untyped or of other types.
carts = LOAD 'data/expressions/carts.tsv'
    AS (id:int, who:(name:chararray, age:int), items:{t:(sku:chararray, n:int, price:double)}, notes:map[]);
r = FOREACH carts GENERATE (tuple(chararray, double))who, (bag{tuple(chararray, long, int)})items, (map[int])notes;
DESCRIBE r;
STORE r INTO 'out/r';
