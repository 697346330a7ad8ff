a = LOAD 'missing' AS (x:int);
b = FOREACH a GENERATE x + 1 AS y;
DESCRIBE b;
