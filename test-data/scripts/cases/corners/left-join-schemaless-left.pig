a = LOAD 'data/emp.csv' USING PigStorage(',');
d = LOAD 'data/dept.csv' USING PigStorage(',') AS (dept:int, title:chararray, city:chararray);
j = JOIN a BY $7 LEFT, d BY dept;
DUMP j;
