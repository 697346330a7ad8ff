-- A datetime becomes text through ToString, not through a cast.
-- check: fails
trips = LOAD 'data/expressions/trips.tsv'
    AS (id:int, rider:chararray, zone:chararray, km:double, minutes:int, fare:float, shared:boolean, day:datetime);
r = FOREACH trips GENERATE (chararray)day;
STORE r INTO 'out/r';
