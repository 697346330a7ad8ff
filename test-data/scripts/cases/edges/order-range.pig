-- check: ordered
e = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
p = FOREACH e GENERATE job, pay, name;
o = ORDER p BY job .. pay DESC, name;
DUMP o;
