-- Keys that are computed, constant, or tuples.
emp = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
dept = LOAD 'data/dept.csv' USING PigStorage(',') AS (dept:int, title:chararray, city:chararray);
a = JOIN emp BY LOWER(job), dept BY LOWER(title);
b = JOIN dept BY 1, (FOREACH (GROUP emp ALL) GENERATE COUNT(emp)) BY 1 USING 'replicated';
g1 = FOREACH (GROUP emp BY (dept, job)) GENERATE group, COUNT(emp) AS n;
g2 = FOREACH (GROUP emp BY (dept, job)) GENERATE group, MAX(emp.pay) AS top;
c = JOIN g1 BY group, g2 BY group;
d = JOIN g1 BY (group.dept, group.job), emp BY (dept, job);
STORE a INTO 'out/a'; STORE b INTO 'out/b'; STORE c INTO 'out/c'; STORE d INTO 'out/d';
