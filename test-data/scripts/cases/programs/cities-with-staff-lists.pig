emp = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
dept = LOAD 'data/dept.csv' USING PigStorage(',') AS (dept:int, title:chararray, city:chararray);
g = COGROUP dept BY dept INNER, emp BY dept;
r = FOREACH g { names = ORDER emp BY name DESC; GENERATE FLATTEN(dept.city) AS city, BagToString(names.name, ', ') AS staff, SUM(emp.pay) AS cost; }
STORE r INTO 'out/r';
