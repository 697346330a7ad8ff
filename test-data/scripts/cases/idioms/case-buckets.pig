c = LOAD 'data/customers.csv' USING PigStorage(',') AS (id:int, first:chararray, last:chararray, age:int, country:chararray);
b = FOREACH c GENERATE (CASE WHEN age < 25 THEN 'young' WHEN age < 50 THEN 'middle' ELSE 'old' END) AS band, (CASE country WHEN 'PT' THEN 1 WHEN 'SE' THEN 2 END) AS code;
g = GROUP b BY band;
r = FOREACH g GENERATE group, COUNT(b), SUM(b.code);
DUMP r;
