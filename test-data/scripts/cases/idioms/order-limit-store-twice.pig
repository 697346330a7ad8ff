-- check: ordered
e = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
o = ORDER e BY pay DESC, id PARALLEL 3;
a = LIMIT o 2;
b = LIMIT o 4;
STORE a INTO 'out/a'; STORE b INTO 'out/b'; STORE o INTO 'out/o';
