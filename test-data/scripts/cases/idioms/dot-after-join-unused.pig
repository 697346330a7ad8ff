e = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
d = LOAD 'data/dept.csv' USING PigStorage(',') AS (dept:int, title:chararray, city:chararray);
j = JOIN e BY dept, d BY dept;
wrong = FOREACH j GENERATE e.name, d.city;
g = GROUP j BY (city);
r = FOREACH g GENERATE group, MIN(j.pay), MAX(j.e::pay), COUNT(j.d::dept);
DUMP r;
