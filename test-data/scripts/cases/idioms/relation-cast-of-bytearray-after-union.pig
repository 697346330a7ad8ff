a = LOAD 'data/matrix-a.csv' USING PigStorage(',');
b = LOAD 'data/matrix-b.csv' USING PigStorage(',');
u = UNION a, b;
p = FOREACH u GENERATE (int)$0 AS i, $2 * 2 AS v;
r = FOREACH (GROUP p BY i) GENERATE group, SUM(p.v);
DUMP r;
