-- The median, from row numbers and a count.
emp = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
sorted = RANK (ORDER emp BY pay, id);
n = FOREACH (GROUP emp ALL) GENERATE COUNT(emp) AS n;
middle = FILTER sorted BY $0 == (n.n + 1) / 2;
r = FOREACH middle GENERATE name, pay;
DUMP r;
