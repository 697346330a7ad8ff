sales = LOAD 'data/sales.csv' USING PigStorage(',') AS (id:int, day:datetime, customer:long, item:chararray, qty:int, price:bigdecimal);
r = FOREACH (GROUP sales BY item) GENERATE group, SUM(sales.price), MAX(sales.day), MIN(sales.price) * 3;
DUMP r;
