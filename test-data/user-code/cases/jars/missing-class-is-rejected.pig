-- A class that no jar has.
-- check: fails
-- mentions: shop.Lable
%declare project `printenv PROJECT`
REGISTER '$project/toolkit/target/jars/udfs.jar';
a = LOAD 'data/scores.tsv' AS (k:chararray, name:chararray, n:int);
b = FOREACH a GENERATE shop.Lable(name);
STORE b INTO 'out/never';
