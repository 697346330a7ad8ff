e = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
d = LOAD 'data/dept.csv' USING PigStorage(',') AS (dept:int, title:chararray, city:chararray);
j = JOIN e BY dept, d BY dept;
c = CUBE j BY CUBE(job, city);
DESCRIBE c;
r = FOREACH c GENERATE group.job, group.city, MAX(cube.pay);
DESCRIBE r;
DUMP r;
