-- An untyped branch takes the type of the other one, and stays untyped beside another untyped one.
loose = LOAD 'data/expressions/trips.tsv' AS (id, rider, zone, km, minutes, fare, shared, day);
r = FOREACH loose GENERATE id, (minutes IS NULL ? 0 : minutes) AS a, (km IS NULL ? 0.0 : km) AS b, (zone IS NULL ? 'none' : zone) AS c,
    (zone IS NULL ? rider : zone) AS d, (id > 3 ? null : fare) AS e, (CASE WHEN id < 3 THEN km WHEN id < 6 THEN 1 ELSE 2L END) AS f;
DESCRIBE r;
STORE r INTO 'out/r';
