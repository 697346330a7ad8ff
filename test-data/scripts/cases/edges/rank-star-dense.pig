e = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
p = FOREACH e GENERATE job, dept;
r = RANK p BY * DESC DENSE;
DUMP r;
s = RANK p BY job .. dept;
DUMP s;
