e = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
d = DISTINCT (FOREACH e GENERATE bonus);
c = FOREACH (GROUP d ALL) GENERATE COUNT(d), COUNT_STAR(d);
DUMP c;
