-- A second name for a relation keeps the first name in bags and prefixes.
emp = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
staff = emp;
dept = LOAD 'data/dept.csv' USING PigStorage(',') AS (dept:int, title:chararray, city:chararray);
DESCRIBE staff;
g = GROUP staff BY job;
DESCRIBE g;
j = JOIN staff BY dept, dept BY dept;
DESCRIBE j;
r = FOREACH g GENERATE group, COUNT($1);
DUMP r;
