-- An untyped branch of a CASE takes the type of the later branches before that of the whole.
loose = LOAD 'data/expressions/trips.tsv' AS (id, rider, zone, km);
r = FOREACH loose GENERATE (CASE WHEN id == 1 THEN 1.5 WHEN id == 6 THEN km ELSE 1 END), (CASE WHEN id == 6 THEN km WHEN id == 1 THEN 1.5 ELSE 1 END);
DUMP r;
