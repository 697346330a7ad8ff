-- A cast, a member and a conditional keep a name; arithmetic and lookups have none.
carts = LOAD 'data/expressions/carts.tsv'
    AS (id:int, who:(name:chararray, age:int), items:{t:(sku:chararray, n:int, price:double)}, notes:map[]);
r = FOREACH carts GENERATE (id > 1 ? id : 0), who.name, (long)who.age, notes#'gift', -id, items.sku, who.(age, name), (id > 2 ? null : notes);
s = FOREACH carts GENERATE (CASE WHEN id > 2 THEN who.age WHEN id > 1 THEN id ELSE 0 END), (CASE id WHEN 1 THEN who WHEN 2 THEN null END) AS w, FLATTEN(items.(n, sku));
DESCRIBE r; DESCRIBE s;
