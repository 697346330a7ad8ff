-- CUBE over joined and untyped columns.
sales = LOAD 'data/sales.csv' USING PigStorage(',') AS (id:int, day:chararray, customer:int, item:chararray, qty:int, price:double, paid:chararray);
cust = LOAD 'data/customers.csv' USING PigStorage(',') AS (id:int, first, last, age, country);
j = JOIN sales BY customer, cust BY id;
c = CUBE j BY ROLLUP(country, last), CUBE(paid);
DESCRIBE c;
r = FOREACH c GENERATE FLATTEN(group) AS (country, last, paid), SUM(cube.qty) AS sold;
STORE r INTO 'out/r';
one = CUBE cust BY CUBE(country);
n = FOREACH one GENERATE group, COUNT_STAR(cube);
STORE n INTO 'out/n';
