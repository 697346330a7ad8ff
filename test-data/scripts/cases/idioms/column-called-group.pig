e = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
g = FOREACH (GROUP e BY job) GENERATE group, COUNT(e) AS n;
h = GROUP g BY n;
r = FOREACH h GENERATE group, g.group;
DUMP r;
k = JOIN g BY group, e BY job;
s = FOREACH k GENERATE g::group, name;
t = DISTINCT (FOREACH s GENERATE group);
DUMP t;
