-- check: approximate
emp = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
squares = FOREACH emp GENERATE job, (double)pay AS pay, (double)pay * pay AS square;
jobs = GROUP squares BY job;
stats = FOREACH jobs { n = COUNT(squares); mean = SUM(squares.pay) / n; variance = SUM(squares.square) / n - mean * mean; GENERATE group, n, mean, SQRT(variance) AS deviation; };
DESCRIBE stats;
DUMP stats;
