s = LOAD 'data/sales.csv' USING PigStorage(',') AS (id:int, day:chararray, customer:int, item:chararray, qty:int, price:double, paid:chararray);
g = GROUP s BY (item, paid);
f = FOREACH g GENERATE FLATTEN(group), COUNT(s) AS n;
h = GROUP f BY item;
t = FOREACH h { o = ORDER f BY n DESC, paid; l = LIMIT o 1; GENERATE FLATTEN(l); };
DESCRIBE t;
r = FOREACH t GENERATE l::group::item, group::paid, n;
DUMP r;
