e = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
m = FOREACH (GROUP e ALL) GENERATE AVG(e.pay) AS mean, COUNT(e) AS n;
SPLIT e INTO hi IF pay > m.mean, lo OTHERWISE;
s = SAMPLE lo 100 / m.n;
STORE hi INTO 'out/hi';
STORE s INTO 'out/s';
