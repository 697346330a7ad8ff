c = LOAD 'data/customers.csv' USING PigStorage(',') AS (id:int, first:chararray, last:chararray, age:int, country:chararray);
s = LOAD 'data/sales.csv' USING PigStorage(',') AS (id:int, day:chararray, customer:int, item:chararray, qty:int, price:double, paid:chararray);
s = FILTER s BY qty > 3;
g = COGROUP c BY id, s BY customer;
n = FILTER g BY IsEmpty(s);
y = FILTER g BY NOT IsEmpty(s) AND COUNT(c) > 0;
a = FOREACH n GENERATE FLATTEN(c);
b = FOREACH y GENERATE FLATTEN(c.(first, last)), SIZE(s);
DUMP a; DUMP b;
