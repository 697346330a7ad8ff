e = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
d = LOAD 'data/dept.csv' USING PigStorage(',') AS (dept:int, title:chararray, city:chararray);
g = COGROUP e BY dept OUTER, d BY dept INNER;
r = FOREACH g GENERATE group, COUNT(e), FLATTEN(d.city);
DUMP r;
h = COGROUP e BY dept INNER, d BY dept INNER PARALLEL 2;
s = FOREACH h GENERATE group, SIZE(e), SIZE(d);
DUMP s;
