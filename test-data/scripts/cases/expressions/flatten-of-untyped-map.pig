-- FLATTEN of a map with no value type needs AS to have a schema.
carts = LOAD 'data/expressions/carts.tsv'
    AS (id:int, who:(name:chararray, age:int), items:{t:(sku:chararray, n:int, price:double)}, notes:map[]);
some = FILTER carts BY notes IS NOT NULL;
r = FOREACH some GENERATE id, FLATTEN(notes) AS (k:chararray, v:chararray);
s = FOREACH some GENERATE id, FLATTEN(notes);
DESCRIBE r; DESCRIBE s;
STORE r INTO 'out/r';
STORE s INTO 'out/s';
