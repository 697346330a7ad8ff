a = LOAD 'data/edges.txt' USING PigStorage(' ');
b = LOAD 'data/edges.txt' USING PigStorage(' ');
j = JOIN a BY *, b BY *;
DUMP j;
