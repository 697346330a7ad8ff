e = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
d = LOAD 'data/dept.csv' USING PigStorage(',') AS (dept:int, title:chararray, city:chararray);
j = JOIN e BY dept, d BY dept;
p = FOREACH j GENERATE e::name, e::dept, city, 1 AS dept;
q = FOREACH p GENERATE dept, name;
DUMP q;
