-- Functions without a namespace or a schema, and the Python types that values arrive as.
REGISTER 'data/bare.py' USING jython;
a = LOAD 'data/scores.tsv' AS (k, name:chararray, n:int);
b = FOREACH a GENERATE kind(k), kind(name), kind(n), kind(n * 1L), kind(n * 1.0f), decoded(k) AS loud, FLATTEN(around(n)), accent(name);
DESCRIBE b;
STORE b INTO 'out/rows';
