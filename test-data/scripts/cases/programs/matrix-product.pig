-- The product of two sparse matrices.
M = LOAD 'data/matrix-a.csv' USING PigStorage(',') AS (i, j, v:double);
N = LOAD 'data/matrix-b.csv' USING PigStorage(',') AS (i, j, v:double);
J = JOIN M BY j FULL OUTER, N BY i;
P = FOREACH J GENERATE M::i AS r, N::j AS c, (M::v)*(N::v) AS v;
G = GROUP P BY (r, c);
O = FOREACH G GENERATE group.$0 as row, group.$1 as col, SUM(P.v) AS val;
STORE O INTO 'out/product' USING PigStorage(',');
