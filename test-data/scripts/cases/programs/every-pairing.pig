items = DISTINCT (FOREACH (LOAD 'data/sales.csv' USING PigStorage(',') AS (id:int, day:chararray, customer:int, item:chararray, qty:int, price:double, paid:chararray)) GENERATE item);
cities = FOREACH (LOAD 'data/dept.csv' USING PigStorage(',') AS (dept:int, title:chararray, city:chararray)) GENERATE city;
pairs = CROSS items, cities;
short = FILTER pairs BY SIZE(CONCAT(item, city)) <= 8;
DUMP short;
