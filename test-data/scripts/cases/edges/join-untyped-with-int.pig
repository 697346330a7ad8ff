a = LOAD 'data/emp.csv' USING PigStorage(',');
d = LOAD 'data/dept.csv' USING PigStorage(',') AS (dept:int, title:chararray, city:chararray);
j = JOIN a BY $7, d BY dept;
r = FOREACH j GENERATE $1, $9, $7 + 1;
DUMP r;
