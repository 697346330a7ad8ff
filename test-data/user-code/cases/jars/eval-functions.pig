-- Constructor arguments, settings, a filter, UDFContext, and a class for each argument type.
%declare project `printenv PROJECT`
REGISTER '$project/toolkit/target/jars/udfs.jar';
SET label.suffix '!';
DEFINE label shop.Label('no. ');
a = LOAD 'data/scores.tsv' AS (k:chararray, name:chararray, n:int);
b = FOREACH (FILTER a BY shop.IsEven(n)) GENERATE label(n) AS label, shop.Named(name), FLATTEN(shop.Named(n)),
    shop.Twice(name) AS text, shop.Twice(n) AS number;
DESCRIBE b;
STORE b INTO 'out/rows';
