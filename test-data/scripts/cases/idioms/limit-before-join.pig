e = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
d = LOAD 'data/dept.csv' USING PigStorage(',') AS (dept:int, title:chararray, city:chararray);
top = LIMIT (ORDER e BY pay DESC) 3;
j = JOIN top BY dept, d BY dept;
r = FOREACH j GENERATE name, city;
DUMP r;
