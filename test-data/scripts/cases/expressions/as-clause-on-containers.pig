-- AS can rename a container's members, and casts those that it gives a type.
carts = LOAD 'data/expressions/carts.tsv'
    AS (id:int, who:(name:chararray, age:int), items:{t:(sku:chararray, n:int, price:double)}, notes:map[]);
r = FOREACH carts GENERATE who AS person:(first, years), items AS lines:{line:(code, count:long, each)}, notes AS extra:map[chararray], id AS (key);
s = FOREACH r GENERATE person.years + 1, lines.count, extra#'points', key;
DESCRIBE r; DESCRIBE s;
STORE s INTO 'out/s';
