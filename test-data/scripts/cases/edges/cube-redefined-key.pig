s = LOAD 'data/sales.csv' USING PigStorage(',') AS (id:int, day:chararray, customer:int, item:chararray, qty:int, price:double, paid:chararray);
s = FOREACH s GENERATE item, paid, qty;
c = CUBE s BY ROLLUP(item, paid) PARALLEL 2;
r = FOREACH c GENERATE FLATTEN(group) AS (item, paid), SUM(cube.qty) AS n;
t = FILTER r BY paid IS NULL;
DESCRIBE r;
DUMP t;
