-- Staff beside their managers, from two loads of one file.
e = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
m = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
j = JOIN e BY boss LEFT OUTER, m BY id;
r = FOREACH j GENERATE e::name, (m::name IS NULL ? '-' : m::name) AS manager, e::pay - m::pay, e::pay * 12 + (e::bonus is null ? 0 : e::bonus) AS yearly;
DUMP r;
