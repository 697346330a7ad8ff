-- An Algebraic function over a column and over whole rows, with an empty side; and an Accumulator.
%declare project `printenv PROJECT`
REGISTER '$project/toolkit/target/jars/udfs.jar';
a = LOAD 'data/scores.tsv' AS (k:chararray, name:chararray, n:int);
b = FOREACH (GROUP a BY k) {
    sorted = ORDER a BY name DESC;
    GENERATE group, shop.Initials(sorted.name);
};
c = FOREACH (GROUP a BY k PARTITION BY shop.ByLetter PARALLEL 2) GENERATE group, shop.Product(a.n), shop.Product(a), COUNT(a);
large = FILTER a BY n > 10;
d = FOREACH (COGROUP a BY k, large BY k) GENERATE group, shop.Product(large);
STORE b INTO 'out/initials';
STORE c INTO 'out/products';
STORE d INTO 'out/sides';
