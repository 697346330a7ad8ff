e = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
d = LOAD 'data/dept.csv' USING PigStorage(',') AS (dept:int, title:chararray, city:chararray);
j = FILTER (JOIN e BY dept, d BY dept) BY id == 101;
r = FOREACH d GENERATE city, j.city, j.e::name;
DESCRIBE r;
