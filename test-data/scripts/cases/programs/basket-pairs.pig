-- Items bought by the same customer, by flattening a bag twice.
sales = LOAD 'data/sales.csv' USING PigStorage(',') AS (id:int, day:chararray, customer:int, item:chararray, qty:int, price:double, paid:chararray);
baskets = FOREACH (GROUP sales BY customer) { items = DISTINCT sales.item; GENERATE FLATTEN(items) AS a, FLATTEN(items) AS b; }
pairs = FILTER baskets BY a < b;
n = FOREACH (GROUP pairs BY (a, b)) GENERATE group, COUNT(pairs);
sorted = ORDER n BY $1 DESC, group;
DUMP sorted;
