s = LOAD 'data/sales.csv' USING PigStorage(',') AS (id:int, day:chararray, customer:int, item:chararray, qty:int, price:double, paid:chararray);
c = LOAD 'data/customers.csv' USING PigStorage(',') AS (id:int, first:chararray, last:chararray, age:int, country:chararray);
s = foreach s generate customer, item, price * (1 - 0.1) * qty as volume, SUBSTRING(day, 0, 4) as year;
j = join c by id, s by customer;
g = group j by (country, year) parallel 2;
r = foreach g { pens = filter j by item == 'pen'; generate flatten(group), (SUM(pens.volume) is null ? 0 : ROUND(SUM(pens.volume) * 100 / SUM(j.volume))) as share; }
o = order r by country, year desc;
store o into 'out/q8' using PigStorage('|');
