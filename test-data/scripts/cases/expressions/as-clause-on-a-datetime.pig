-- AS cannot cast where a cast cannot.
-- check: fails
trips = LOAD 'data/expressions/trips.tsv'
    AS (id:int, rider:chararray, zone:chararray, km:double, minutes:int, fare:float, shared:boolean, day:datetime);
r = FOREACH trips GENERATE rider AS d:datetime, day AS s:chararray;
STORE r INTO 'out/r';
