e = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
a = FOREACH (FILTER e BY job == 'CLERK') GENERATE dept, job, id;
b = FOREACH a GENERATE *;
j = JOIN a BY (dept, job), b BY (dept, job) USING 'replicated';
DUMP j;
