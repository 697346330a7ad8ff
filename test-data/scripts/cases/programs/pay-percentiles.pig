emp = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
size = FOREACH (GROUP emp ALL) GENERATE COUNT(emp) AS n, MIN(emp.pay) AS low, MAX(emp.pay) AS high;
ranked = RANK emp BY pay;
scaled = FOREACH ranked GENERATE name, (int)CEIL(4.0 * $0 / size.n) AS quartile, (pay - size.low) * 100 / (size.high - size.low);
STORE scaled INTO 'out/scaled';
