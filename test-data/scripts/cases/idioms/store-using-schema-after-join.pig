e = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
d = LOAD 'data/dept.csv' USING PigStorage(',') AS (dept:int, title:chararray, city:chararray);
j = FOREACH (JOIN e BY dept, d BY dept) GENERATE name, city;
STORE j INTO 'tmp/j' USING PigStorage(',', '-schema');
fs -mv tmp/j tmp/k
k = LOAD 'tmp/k' USING PigStorage(',');
DESCRIBE k;
r = FOREACH k GENERATE city, e::name;
DUMP r;
cat tmp/k/.pig_header
