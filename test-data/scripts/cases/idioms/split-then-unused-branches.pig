e = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
SPLIT e INTO a IF pay>5000, b IF pay<=5000 and pay>3000, c IF (job matches '.*ERK' or bonus is not null), d OTHERWISE;
DUMP c;
DESCRIBE d;
