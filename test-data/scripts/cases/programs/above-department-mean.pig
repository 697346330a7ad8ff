-- Each row beside its group's mean, by flattening the bag.
-- check: approximate
emp = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
g = group emp by dept;
f = foreach g generate flatten(emp), AVG(emp.pay) as mean;
above = filter f by pay > mean;
r = foreach above generate emp::name, ROUND_TO(pay / mean, 2), GetYear(ToDate(hired, 'yyyy-MM-dd'));
store r into 'out/r' using PigStorage('|');
