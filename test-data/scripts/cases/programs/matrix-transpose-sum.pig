a = LOAD 'data/matrix-a.csv' USING PigStorage(',') AS (row, col, value);
b = LOAD 'data/matrix-b.csv' USING PigStorage(',') AS (row, col, value);
t = FOREACH b GENERATE col AS row, row AS col, value;
cells = COGROUP a BY (row, col), t BY (row, col);
sums = FOREACH cells GENERATE FLATTEN(group), (IsEmpty(a) ? 0.0 : SUM(a.value)) + (IsEmpty(t) ? 0.0 : SUM(t.value));
DUMP sums;
