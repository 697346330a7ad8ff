-- A name that is both a column and a relation means the column.
trips = LOAD 'data/expressions/trips.tsv'
    AS (id:int, rider:chararray, zone:chararray, km:double, minutes:int, fare:float, shared:boolean, day:datetime);
km = FOREACH (GROUP trips ALL) GENERATE MAX(trips.km) AS most;
zone = FILTER trips BY zone == 'north' AND km > 1.0;
r = FOREACH zone GENERATE zone, km;
STORE r INTO 'out/r';
