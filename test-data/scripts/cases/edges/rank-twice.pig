e = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
p = FOREACH e GENERATE name, pay, hired;
a = RANK p BY pay DESC;
b = RANK a BY hired;
DESCRIBE b;
c = FOREACH b GENERATE name, rank_a - rank_p;
DUMP c;
