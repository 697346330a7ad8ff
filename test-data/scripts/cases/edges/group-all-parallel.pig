e = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
g = group e all parallel 1;
r = foreach g generate $0, COUNT($1), MAX($1.$5);
dump r
