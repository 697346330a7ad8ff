e = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
a = FOREACH e GENERATE dept, bonus;
b = FOREACH e GENERATE dept, bonus, id;
g = COGROUP a BY (dept, bonus), b BY (dept, bonus);
r = FOREACH g GENERATE group, COUNT_STAR(a), COUNT_STAR(b);
DUMP r;
