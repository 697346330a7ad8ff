a = LOAD 'data/edges.txt' USING PigStorage(' ');
g = GROUP a BY *;
DESCRIBE g;
DUMP g;
