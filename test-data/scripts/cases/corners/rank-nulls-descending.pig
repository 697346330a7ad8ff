e = FOREACH (LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int)) GENERATE bonus, name;
r = RANK e BY bonus DESC, name ASC;
DUMP r;
