-- In and out degrees, then a histogram of them.
edges = LOAD 'data/edges.txt' USING PigStorage(' ') AS (s, o);
ends = UNION (FOREACH edges GENERATE s AS node, 1 AS outgoing, 0 AS incoming), (FOREACH edges GENERATE o, 0, 1);
degrees = FOREACH (GROUP ends BY node PARALLEL 50) GENERATE flatten($0), SUM($1.outgoing) AS o, SUM($1.incoming) AS i PARALLEL 50;
histogram = FOREACH (GROUP degrees BY (o + i)) GENERATE group AS x, COUNT(degrees) AS y;
STORE degrees INTO 'out/degrees' USING PigStorage();
STORE histogram INTO 'out/histogram' USING PigStorage();
