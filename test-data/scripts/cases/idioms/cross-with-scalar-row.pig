e = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
t = FOREACH (GROUP e ALL) GENERATE SUM(e.pay) AS total, COUNT(e);
x = CROSS e, t PARALLEL 2;
r = FOREACH x GENERATE name, 100.0 * pay / total, $9;
DESCRIBE x;
DUMP r;
