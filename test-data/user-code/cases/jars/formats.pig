-- A loader with its own input format, a storer that is told the schema, and a subclass of PigStorage.
%declare project `printenv PROJECT`
REGISTER '$project/toolkit/target/jars/udfs.jar';
a = LOAD 'data/laps.tsv,data/scores.tsv' USING shop.KeyLoader() AS (key:chararray, length:int);
b = FOREACH (GROUP a BY key) GENERATE group AS key, SUM(a.length) AS total;
c = LOAD 'data/scores.tsv' USING shop.Reversed('\\t') AS (n:int, name:chararray, k);
STORE c INTO 'out/reversed' USING shop.Reversed(';');
STORE b INTO 'out/pairs' USING shop.PairStorer();
