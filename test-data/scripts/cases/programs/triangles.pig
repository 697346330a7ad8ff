-- Triangles in a graph, by two joins.
e = LOAD 'data/edges.txt' USING PigStorage(' ') AS (a:long, b:long);
canon = FOREACH e GENERATE FLATTEN((a < b ? (a, b) : (b, a))) AS (a, b);
e1 = DISTINCT canon;
e2 = FOREACH e1 GENERATE a, b;
e3 = FOREACH e1 GENERATE a, b;
paths = JOIN e1 BY b, e2 BY a;
closed = JOIN paths BY (e1::a, e2::b), e3 BY (a, b);
DESCRIBE closed;
t = FOREACH closed GENERATE paths::e1::a, e1::b, e3::b;
DUMP t;
n = FOREACH (GROUP t ALL) GENERATE COUNT(t);
DUMP n;
