-- One step of k-means: CROSS, a nested sort, and new means.
-- check: approximate
points = FOREACH (LOAD 'data/daily.tsv') GENERATE (double)$3 AS x, (double)$7 / 1000 AS y;
centres = LOAD 'data/matrix-b.csv' USING PigStorage(',') AS (i:int, cy:double, cx:double);
d = FOREACH (CROSS points, centres PARALLEL 2) GENERATE x, y, cx, SQRT((x - cx * 4) * (x - cx * 4) + (y - cy) * (y - cy)) AS dist;
nearest = FOREACH (GROUP d BY (x, y)) { s = ORDER d BY dist; one = LIMIT s 1; GENERATE FLATTEN(one); };
moved = FOREACH (GROUP nearest BY cx) GENERATE group, AVG(nearest.x), AVG(nearest.points::y);
DUMP moved;
