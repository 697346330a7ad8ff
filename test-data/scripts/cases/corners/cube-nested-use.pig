s = LOAD 'data/sales.csv' USING PigStorage(',') AS (id:int, day:chararray, customer:int, item:chararray, qty:int, price:double, paid:chararray);
c = CUBE s BY CUBE(paid);
t = FOREACH c { u = DISTINCT cube.customer; GENERATE (group IS NULL ? 'any' : group), COUNT(u); };
DUMP t;
