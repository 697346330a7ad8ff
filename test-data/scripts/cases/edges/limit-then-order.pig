-- check: ordered
e = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
o = ORDER e BY pay DESC, name;
l = LIMIT o 5;
o2 = ORDER l BY name DESC;
l2 = LIMIT o2 3;
r = RANK l2;
DUMP r;
