a = LOAD 'data/dept.csv' USING PigStorage(',') AS (d:int, t, c);
b = LOAD 'data/dept.csv' USING PigStorage(',') AS (d:int, t, c);
j = JOIN a BY d, b BY d USING 'merge';
DUMP j;
k = JOIN a BY d LEFT OUTER, b BY d USING 'SKEWED' PARALLEL 2;
DUMP k;
