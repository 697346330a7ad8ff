-- check: ordered
e = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
o = ORDER e BY hired DESC;
f = FILTER o BY pay < 5000;
p = FOREACH f GENERATE name, hired;
STORE p INTO 'out/p';
