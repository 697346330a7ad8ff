-- check: ordered
s = LOAD 'data/sales.csv' USING PigStorage(',') AS (id:int, day:chararray, customer:int, item:chararray, qty:int, price:double, paid:chararray);
d = FOREACH s GENERATE ToDate(day, 'yyyy-MM-dd') AS day, qty;
g = GROUP d BY (GetYear(day), GetMonth(day));
r = FOREACH g GENERATE FLATTEN(group) AS (y, m), MIN(d.day) AS first, SUM(d.qty);
o = ORDER r BY first DESC;
DUMP o;
