e = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
r = FOREACH (GROUP (FILTER e BY dept IS NOT NULL) BY dept PARALLEL 2) { j = DISTINCT $1.job; GENERATE group, COUNT(j); };
DUMP r;
