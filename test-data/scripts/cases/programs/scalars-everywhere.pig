-- Scalars in SPLIT, GROUP keys, LIMIT and a nested FILTER.
emp = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
stats = FOREACH (GROUP emp ALL) GENERATE AVG(emp.pay) AS mean, MIN(emp.pay) AS low, COUNT(emp) AS n;
SPLIT emp INTO over IF pay > stats.mean, under IF pay <= stats.mean;
bands = FOREACH (GROUP under BY (pay - stats.low) / 500) GENERATE group, COUNT(under);
half = LIMIT (ORDER emp BY id) stats.n / 2;
above = FOREACH (GROUP emp BY dept) { rich = FILTER emp BY pay > stats.mean; GENERATE group, COUNT(rich); }
STORE over INTO 'out/over';
STORE bands INTO 'out/bands';
STORE half INTO 'out/half';
STORE above INTO 'out/above';
