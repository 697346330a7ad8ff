emp = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
STORE (FILTER emp BY bonus IS NOT NULL) INTO 'work/bonus' USING PigStorage('|', '-schema');
exec
back = LOAD 'work/bonus' USING PigStorage('|');
r = FOREACH back GENERATE name, bonus * 1.0 / pay;
STORE r INTO 'out/r';
rmf work
