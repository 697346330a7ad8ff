-- Sorting on ranges, untyped columns and parenthesised keys.
-- check: ordered
raw = LOAD 'data/customers.csv' USING PigStorage(',') AS (id, first, last, age, country);
a = ORDER raw BY (last DESC), first ASC;
b = ORDER raw BY age.. DESC;
c = ORDER raw BY $4, $0 DESC PARALLEL 3;
d = RANK raw BY last..age DESC, id;
STORE a INTO 'out/a'; STORE b INTO 'out/b'; STORE c INTO 'out/c'; STORE d INTO 'out/d';
