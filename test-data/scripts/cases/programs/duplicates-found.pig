sales = LOAD 'data/sales.csv' USING PigStorage(',') AS (id:int, day:chararray, customer:int, item:chararray, qty:int, price:double, paid:chararray);
g = GROUP sales BY (customer, item);
twice = FILTER g BY COUNT(sales) > 1;
rows = FOREACH twice GENERATE FLATTEN(sales.(id, day)), group.item;
DESCRIBE rows;
DUMP rows;
