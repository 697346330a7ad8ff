e = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
d = LOAD 'data/dept.csv' USING PigStorage(',') AS (dept:int, title:chararray, city:chararray);
everyone = FOREACH (GROUP d ALL) GENERATE d.city AS cities;
r = FOREACH (FILTER e BY id < 103) GENERATE name, FLATTEN(everyone.cities);
DESCRIBE r;
DUMP r;
