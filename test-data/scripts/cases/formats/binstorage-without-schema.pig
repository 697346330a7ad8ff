-- Values keep their types when BinStorage is loaded without a schema.
a = LOAD 'data/formats/items.tsv' AS (id:int, name:chararray, kind:chararray, price:double);
STORE a INTO 'saved' USING BinStorage();
exec;
b = LOAD 'saved' USING BinStorage();
DESCRIBE b;
c = FOREACH (ORDER b BY $3) GENERATE $0 + 1, $3 * 2, $1;
STORE c INTO 'out/rows';
d = LOAD 'saved' USING BinStorage() AS (id:long, name, kind:chararray, price:int);
STORE d INTO 'out/cast';
