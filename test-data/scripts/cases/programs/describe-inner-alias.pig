-- DESCRIBE of an alias inside a nested block, and DUMP and DESCRIBE with no alias.
emp = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
g = GROUP emp BY dept;
r = FOREACH g { jobs = DISTINCT emp.job; GENERATE group, COUNT(jobs) AS kinds; }
DESCRIBE r::jobs;
DESCRIBE;
DUMP;
\d r
