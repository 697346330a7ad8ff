customers = LOAD 'data/customers.csv' USING PigStorage(',') AS (id:int, first:chararray, last:chararray, age:int, country:chararray);
sales = LOAD 'data/sales.csv' USING PigStorage(',') AS (id:int, day:chararray, customer:int, item:chararray, qty:int, price:double, paid:chararray);
cash = FILTER sales BY LOWER(TRIM(paid)) == 'cash';
both = JOIN customers BY id LEFT, cash BY customer;
never = FILTER both BY cash::id IS NULL;
names = FOREACH never GENERATE CONCAT(CONCAT(first, ' '), UPPER(last)) AS name, country;
DUMP names;
