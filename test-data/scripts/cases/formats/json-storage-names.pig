-- Columns without a name or with a prefix, and the schema file.
a = LOAD 'data/formats/items.tsv' AS (id:int, name:chararray, kind:chararray, price:double);
b = FOREACH (GROUP a BY kind) GENERATE FLATTEN(a), COUNT(a), group, 1.0E10, (float)0.1, TOMAP('k', TOTUPLE(1, 2));
STORE b INTO 'out/json' USING JsonStorage();
