-- A number is not a condition.
-- check: fails
trips = LOAD 'data/expressions/trips.tsv'
    AS (id:int, rider:chararray, zone:chararray, km:double, minutes:int, fare:float, shared:boolean, day:datetime);
r = FILTER trips BY minutes;
STORE r INTO 'out/r';
