-- Unlike a division by zero, a remainder by zero stops the run.
-- check: fails
trips = LOAD 'data/expressions/trips.tsv'
    AS (id:int, rider:chararray, zone:chararray, km:double, minutes:int, fare:float, shared:boolean, day:datetime);
r = FOREACH trips GENERATE id % minutes;
STORE r INTO 'out/r';
