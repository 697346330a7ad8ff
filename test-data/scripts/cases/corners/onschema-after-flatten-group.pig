e = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
a = FOREACH (GROUP e BY (dept, job)) GENERATE FLATTEN(group), COUNT(e) AS n;
b = FOREACH (GROUP e BY dept) GENERATE group AS dept, 'ALL' AS job, COUNT(e) AS n;
u = UNION ONSCHEMA a, b;
DESCRIBE u;
v = UNION a, b;
DESCRIBE v;
DUMP u;
