a = LOAD 'data/edges.txt' USING PigStorage(' ') AS (x:int, y:int);
b = FOREACH a GENERATE y AS x, x AS y;
c = FOREACH a GENERATE x + y AS x, 0 AS y;
g = COGROUP a BY x INNER, b BY x, c BY x;
r = FOREACH g GENERATE FLATTEN(a), FLATTEN(b.y), COUNT(c);
DESCRIBE r;
DUMP r;
