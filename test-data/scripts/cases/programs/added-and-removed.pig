old = FILTER (LOAD 'data/sales.csv' USING PigStorage(',') AS (id:int, day:chararray, customer:int, item:chararray, qty:int, price:double, paid:chararray)) BY id <= 12;
new = FILTER (LOAD 'data/sales.csv' USING PigStorage(',') AS (id:int, day:chararray, customer:int, item:chararray, qty:int, price:double, paid:chararray)) BY id > 12;
both = COGROUP old BY customer, new BY customer;
changes = FOREACH both { a = DISTINCT old.item; b = DISTINCT new.item; GENERATE group, SUBTRACT(b, a) AS added, DIFF(a, b) AS changed; };
DUMP changes;
