a = LOAD 'data/matrix-a.csv,data/matrix-b.csv' USING PigStorage(',') AS (i:int, j:int, v:int);
b = LOAD 'data/matrix-{a,b}.csv' USING PigStorage(',');
c = LOAD './data/../data/matrix-?.csv' USING PigStorage(',');
g = COGROUP a ALL, b ALL, c ALL;
r = FOREACH g GENERATE COUNT(a), COUNT(b), COUNT(c);
DUMP r;
