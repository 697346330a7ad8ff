emp = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
paid = FOREACH emp GENERATE name, pay * 12 + (bonus IS NULL ? 0 : bonus) AS yearly, (bonus IS NOT NULL AND bonus > pay / 10 ? 'yes' : 'no') AS high;
rich = FILTER paid BY yearly > 27000 OR high == 'yes';
DESCRIBE rich;
DUMP rich;
