-- The newest sale of each customer, in two ways.
sales = LOAD 'data/sales.csv' USING PigStorage(',') AS (id:int, day:chararray, customer:int, item:chararray, qty:int, price:double, paid:chararray);
g = GROUP sales BY customer;
a = FOREACH g { o = ORDER sales BY day DESC, id; l = LIMIT o 1; GENERATE FLATTEN(l.(customer, id, day)); };
newest = FOREACH g GENERATE group AS customer, MAX(sales.day) AS day;
b = JOIN sales BY (customer, day), newest BY (customer, day) USING 'skewed';
b = FOREACH b GENERATE sales::id .. sales::item;
STORE a INTO 'out/a';
STORE b INTO 'out/b';
