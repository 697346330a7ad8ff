e = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
g = GROUP e BY (pay > 3000 ? true : false);
r = FOREACH g GENERATE group, COUNT(e);
DUMP r;
