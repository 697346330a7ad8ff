-- Casts parse untyped text into containers, and # does so unasked.
carts = LOAD 'data/expressions/carts.tsv' AS (id, who, items, notes);
r = FOREACH carts GENERATE id, (tuple(chararray, int))who, (bag{tuple(chararray, int, double)})items AS items, notes#'points' AS points;
s = FOREACH r GENERATE id, who.$1, SUM(items.$1), points * 2;
DESCRIBE r;
STORE s INTO 'out/s';
