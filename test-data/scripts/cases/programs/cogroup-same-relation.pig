-- One relation on both sides of COGROUP and CROSS.
e = LOAD 'data/edges.txt' USING PigStorage(' ') AS (a:int, b:int);
e2 = FOREACH e GENERATE *;
g = GROUP e BY a, e2 BY b;
r = FOREACH g GENERATE group, COUNT(e) - COUNT(e2);
DUMP r;
m = LOAD 'data/moods.tsv';
x = CROSS m, m;
DUMP x;
