-- Unions of tuples, bags and nulls, and of columns whose names have prefixes.
emp = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
dept = LOAD 'data/dept.csv' USING PigStorage(',') AS (dept:int, title:chararray, city:chararray);
a = FOREACH (GROUP emp BY dept) GENERATE group, emp.name AS names, null AS note;
b = FOREACH (GROUP dept BY dept) GENERATE group, dept.city AS cities, 'place' AS note;
u = UNION a, b;
DESCRIBE u;
STORE u INTO 'out/u';
j = JOIN emp BY dept, dept BY dept;
c = FOREACH j GENERATE title, city, (1, 2) AS pair;
d = FOREACH dept GENERATE title, 'x' AS place, (1L, 'b') AS pair;
v = UNION c, d;
DESCRIBE v;
STORE v INTO 'out/v';
