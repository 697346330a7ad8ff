-- Each comparison casts an untyped field to the type of the other side.
loose = LOAD 'data/expressions/trips.tsv' AS (id, rider, zone, km, minutes, fare, shared, day);
r = FOREACH loose GENERATE id, (id == 8 ? 'y' : 'n'), (id == '8' ? 'y' : 'n'), (km > 3 ? 'y' : 'n'), (km > 3.0 ? 'y' : 'n'), (km > fare ? 'y' : 'n'),
    (shared == true ? 'y' : 'n'), (day > ToDate('2031-05-02') ? 'y' : 'n'), (minutes IN (7, 12) ? 'y' : 'n'), (km IN ('3.5', 12) ? 'y' : 'n');
STORE r INTO 'out/r';
