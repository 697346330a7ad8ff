e = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
d = LOAD 'data/dept.csv' USING PigStorage(',') AS (dept:int, title:chararray, city:chararray);
j = JOIN e BY dept, d BY dept;
k = CROSS j, (LIMIT (LOAD 'data/moods.tsv' AS (word:chararray, score:int)) 1);
a = FOREACH k GENERATE j::e::name, j::d::city;
b = FOREACH j GENERATE e::name, e::pay;
u = UNION ONSCHEMA a, b;
DESCRIBE u;
