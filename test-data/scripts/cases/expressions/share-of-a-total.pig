-- A one-row relation gives scalars, which keep their names and types and can be cast.
trips = LOAD 'data/expressions/trips.tsv'
    AS (id:int, rider:chararray, zone:chararray, km:double, minutes:int, fare:float, shared:boolean, day:datetime);
total = FOREACH (GROUP trips ALL) GENERATE SUM(trips.minutes) AS spent, MAX(trips.km), COUNT(trips) AS n;
r = FOREACH trips GENERATE id, (double)minutes / total.spent AS share, km / total.$1 AS part, total.n, (chararray)total.spent;
longer = FILTER r BY share > 1.0 / total.n;
DESCRIBE r;
STORE longer INTO 'out/longer';
