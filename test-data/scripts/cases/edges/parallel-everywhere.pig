e = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name) PARALLEL 2;
f = FILTER e BY id > 108 PARALLEL 3;
g = FOREACH f GENERATE name PARALLEL 2;
l = LIMIT g 10 PARALLEL 2;
DUMP l;
