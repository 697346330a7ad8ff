-- check: ordered
sales = LOAD 'data/sales.csv' USING PigStorage(',') AS (id:int, day:chararray, customer:int, item:chararray, qty:int, price:double, paid:chararray);
customers = LOAD 'data/customers.csv' USING PigStorage(',') AS (id:int, first:chararray, last:chararray, age:int, country:chararray);
spent = FOREACH (GROUP sales BY customer) { amounts = FOREACH sales GENERATE qty * price; GENERATE group AS id, SUM(amounts) AS total; };
named = JOIN spent BY id, customers BY id;
sorted = ORDER named BY total DESC;
top = LIMIT sorted 3;
r = FOREACH top GENERATE customers::id, first, total;
DUMP r;
