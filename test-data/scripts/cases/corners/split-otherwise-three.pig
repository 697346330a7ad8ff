e = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
SPLIT e INTO a IF bonus > 100, b IF boss == 101, c IF job == 'CLERK', d OTHERWISE;
DUMP d;
