-- A null takes its type from a cast or an AS clause.
trips = LOAD 'data/expressions/trips.tsv'
    AS (id:int, rider:chararray, zone:chararray, km:double, minutes:int, fare:float, shared:boolean, day:datetime);
one = FILTER trips BY id == 1;
r = FOREACH one GENERATE (int)null AS a, null AS b:chararray, null AS c, id + null AS d, (id > 0 ? null : 1.5) AS e, (tuple(int, int))null AS f, CONCAT(rider, null) AS g;
DESCRIBE r;
DUMP r;
