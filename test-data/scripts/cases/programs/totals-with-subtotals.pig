sales = LOAD 'data/sales.csv' USING PigStorage(',') AS (id:int, day:chararray, customer:int, item:chararray, qty:int, price:double, paid:chararray);
customers = LOAD 'data/customers.csv' USING PigStorage(',') AS (id:int, first:chararray, last:chararray, age:int, country:chararray);
joined = FOREACH (JOIN sales BY customer, customers BY id USING 'replicated') GENERATE country, paid, qty * price AS amount;
rolled = CUBE joined BY ROLLUP(country, paid);
report = FOREACH rolled GENERATE (group.country IS NULL ? 'total' : group.country) AS country, group.paid, SUM(cube.amount) AS amount;
STORE report INTO 'out/report' USING PigStorage('\t', '-schema');
