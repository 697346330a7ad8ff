e = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
d = LOAD 'data/dept.csv' USING PigStorage(',') AS (dept:int, title:chararray, city:chararray);
g = COGROUP d BY dept, e BY dept;
r = FOREACH g GENERATE FLATTEN(d), FLATTEN((IsEmpty(e) ? {('nobody')} : e.name));
DUMP r;
