-- With a schema, * and ranges become one argument for each column.
trips = LOAD 'data/expressions/trips.tsv'
    AS (id:int, rider:chararray, zone:chararray, km:double, minutes:int, fare:float, shared:boolean, day:datetime);
some = FOREACH trips GENERATE id, rider, zone;
r = FOREACH some GENERATE TOTUPLE(*) AS everything, (rider..zone) AS pair, {rider..} AS bag_of, CONCAT(rider..zone) AS joined, (7, *) AS again;
s = FOREACH r GENERATE everything.zone, pair.$1 AS place, bag_of, joined, again.$2 AS third;
STORE s INTO 'out/s';
