e = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
m = FOREACH (GROUP e ALL) GENERATE AVG(e.pay) AS mean;
g = GROUP e BY dept;
r = FOREACH g { rich = FILTER e BY pay > m.mean; GENERATE group, COUNT(rich); };
DUMP r;
