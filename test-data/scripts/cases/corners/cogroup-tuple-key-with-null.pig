e = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
a = FOREACH e GENERATE (dept, job) AS k, id;
b = FOREACH e GENERATE (dept, job) AS k, pay;
g = COGROUP a BY k, b BY k;
r = FOREACH g GENERATE group, COUNT_STAR(a), COUNT_STAR(b);
DUMP r;
