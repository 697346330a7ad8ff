-- AND, OR and NOT with a null on either side.
trips = LOAD 'data/expressions/trips.tsv'
    AS (id:int, rider:chararray, zone:chararray, km:double, minutes:int, fare:float, shared:boolean, day:datetime);
r = FOREACH trips GENERATE id, (shared AND minutes > 10 ? 't' : 'f'), (shared OR km > 5.0 ? 't' : 'f'), (NOT (shared OR zone == 'east') ? 't' : 'f'),
    (NOT shared AND NOT rider MATCHES 'a.*' ? 't' : 'f'), (minutes > 100 AND shared ? 't' : 'f');
kept = FILTER trips BY NOT (zone IN ('north', 'east') OR minutes < 20);
ids = FOREACH kept GENERATE id;
STORE r INTO 'out/r';
STORE ids INTO 'out/ids';
