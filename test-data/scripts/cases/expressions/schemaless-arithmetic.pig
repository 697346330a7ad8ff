-- Without a schema the constant decides the type, and two fields are doubles.
raw = LOAD 'data/expressions/trips.tsv';
r = FOREACH raw GENERATE $0 + 0, $3 * 2, $3 * 2.0, $3 / $4, $5 - $3, $4 % 5, $4 / 2L, $3 * 1.5f, -$4, ($3 + $4) * 2, $0 + 1BD, $0 + 1BI;
DESCRIBE r;
STORE r INTO 'out/r';
