-- Columns without a name get one in the schema file.
a = LOAD 'data/formats/items.tsv' AS (id:int, name:chararray, kind:chararray, price:double);
b = FOREACH a GENERATE id + 1, name, price * 2;
STORE b INTO 'saved' USING PigStorage(',', '-schema');
exec;
c = LOAD 'saved' USING PigStorage(',');
DESCRIBE c;
STORE c INTO 'out/rows';
