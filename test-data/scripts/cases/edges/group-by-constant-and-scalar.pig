e = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
m = FOREACH (GROUP e BY 'x') GENERATE group, AVG(e.pay) AS mean;
g = GROUP e BY (pay > m.mean ? 'above' : 'below');
r = FOREACH g GENERATE group, COUNT(e);
DUMP m;
DUMP r;
