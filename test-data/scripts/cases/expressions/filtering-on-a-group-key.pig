-- A key of several columns is a tuple, with the columns' names.
trips = LOAD 'data/expressions/trips.tsv'
    AS (id:int, rider:chararray, zone:chararray, km:double, minutes:int, fare:float, shared:boolean, day:datetime);
g = GROUP trips BY (rider, zone);
kept = FILTER g BY group.rider == 'ada' OR group == ('ben', 'east') OR group.$1 IS NULL;
r = FOREACH kept GENERATE group.zone, group.$0, COUNT(trips);
STORE r INTO 'out/r';
