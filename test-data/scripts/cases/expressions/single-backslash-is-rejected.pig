-- A backslash in a pattern must be doubled.
-- check: fails
trips = LOAD 'data/expressions/trips.tsv'
    AS (id:int, rider:chararray, zone:chararray, km:double, minutes:int, fare:float, shared:boolean, day:datetime);
r = FILTER trips BY rider MATCHES '\w+';
STORE r INTO 'out/r';
