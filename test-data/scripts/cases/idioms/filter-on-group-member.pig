s = LOAD 'data/sales.csv' USING PigStorage(',') AS (id:int, day:chararray, customer:int, item:chararray, qty:int, price:double, paid:chararray);
g = GROUP s BY (item, paid);
f = FILTER g BY group.paid == 'cash' AND group.$0 != 'ink' AND SUM(s.qty) > 2;
r = FOREACH f GENERATE group.item, SUM(s.qty);
o = ORDER r BY item;
DUMP o;
