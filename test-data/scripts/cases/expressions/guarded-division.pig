-- A conditional guards a division or a remainder, so the other branch is not computed.
trips = LOAD 'data/expressions/trips.tsv'
    AS (id:int, rider:chararray, zone:chararray, km:double, minutes:int, fare:float, shared:boolean, day:datetime);
r = FOREACH trips GENERATE id, (minutes == 0 ? -1 : 100 % minutes), (km > 0.0 ? fare / km : null), ROUND(fare / minutes * 100) / 100.0,
    (float)minutes / 60, minutes / 60 * 60 + minutes % 60;
kept = FILTER trips BY minutes != 0 AND 90 % minutes == 0;
ids = FOREACH kept GENERATE id;
STORE r INTO 'out/r';
STORE ids INTO 'out/ids';
