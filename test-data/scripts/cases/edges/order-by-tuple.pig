-- check: ordered
e = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
g = GROUP e BY (dept, job);
c = FOREACH g GENERATE group, COUNT(e) AS n;
o = ORDER c BY group DESC;
DUMP o;
