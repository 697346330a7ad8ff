-- An exception names the function and the row.
-- check: fails
-- mentions: shop.Label rotten
%declare project `printenv PROJECT`
REGISTER '$project/toolkit/target/jars/udfs.jar';
DEFINE label shop.Label('');
a = LOAD 'data/scores.tsv' AS (k:chararray, name:chararray, n:int);
b = FOREACH a GENERATE label((n == 5 ? 'rotten' : name));
STORE b INTO 'out/never';
