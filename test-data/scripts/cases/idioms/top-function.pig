s = LOAD 'data/sales.csv' USING PigStorage(',') AS (id:int, day:chararray, customer:int, item:chararray, qty:int, price:double, paid:chararray);
g = GROUP s BY item;
t = FOREACH g { best = TOP(1, 0, s); GENERATE FLATTEN(best); }
DESCRIBE t;
DUMP t;
