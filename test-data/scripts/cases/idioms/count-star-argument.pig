e = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
g = GROUP e ALL;
r = FOREACH g GENERATE COUNT(e.$0), COUNT_STAR(e.bonus), COUNT(e.(bonus, id)), SUM(e.pay) / COUNT(e), (float)SUM(e.pay) / COUNT(e);
DUMP r;
