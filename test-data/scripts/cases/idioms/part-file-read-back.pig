e = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
g = FOREACH (GROUP e BY dept) GENERATE group, COUNT(e);
STORE g INTO 'tmp/g';
exec;
b = LOAD 'tmp/g/part-r-00000' AS (d:int, n:int);
c = LOAD 'tmp/g/part-r-*';
DUMP b;
DUMP c;
