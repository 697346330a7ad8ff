edges = LOAD 'data/edges.txt' USING PigStorage(' ') AS (a:int, b:int);
back = FOREACH edges GENERATE b AS a, a AS b;
friends = DISTINCT (UNION edges, back);
lists = GROUP friends BY a;
pairs = FOREACH lists GENERATE group AS via, FLATTEN(friends.b) AS x, FLATTEN(friends.b) AS y;
once = FILTER pairs BY x < y;
mutual = FOREACH (GROUP once BY (x, y)) { sorted = ORDER once BY via; GENERATE FLATTEN(group), BagToString(sorted.via, ' '); };
STORE mutual INTO 'out/mutual';
