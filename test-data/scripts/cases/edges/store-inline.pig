e = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
STORE (FOREACH (FILTER e BY dept == 10) GENERATE name) INTO 'out/x' USING PigStorage();
