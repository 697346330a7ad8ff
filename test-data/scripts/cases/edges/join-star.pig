a = LOAD 'data/edges.txt' USING PigStorage(' ') AS (x:int, y:int);
b = FOREACH a GENERATE y - 1 AS x, y;
j = JOIN a BY *, b BY *;
DUMP j;
