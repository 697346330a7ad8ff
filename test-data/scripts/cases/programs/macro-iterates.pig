-- A loop unrolled into calls that reuse one alias: connected nodes by least label.
DEFINE spread(labels, edges) RETURNS next {
  j = JOIN $labels BY node, $edges BY a;
  sent = FOREACH j GENERATE $edges::b AS node, $labels::label AS label;
  u = UNION sent, $labels;
  g = GROUP u BY node;
  $next = FOREACH g GENERATE group AS node, MIN(u.label) AS label;
};
e = LOAD 'data/edges.txt' USING PigStorage(' ') AS (a:int, b:int);
l = FOREACH (DISTINCT (FOREACH e GENERATE a)) GENERATE a AS node, a AS label;
l = spread(l, e);
l = spread(l, e);
l = spread(l, e);
DUMP l;
