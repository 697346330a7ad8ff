e = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
top = LIMIT (ORDER e BY pay DESC) 1;
r = FILTER e BY dept == top.dept AND name != top.name;
DUMP r;
