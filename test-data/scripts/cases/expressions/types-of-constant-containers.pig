-- A constant map is untyped; tuples and bags take the types of their members.
trips = LOAD 'data/expressions/trips.tsv'
    AS (id:int, rider:chararray, zone:chararray, km:double, minutes:int, fare:float, shared:boolean, day:datetime);
one = FILTER trips BY id == 1;
r = FOREACH one GENERATE ['a'#1, 'b'#2] AS m, (1, 'a', null) AS t, {(1, 'a'), (2, 'b')} AS b, {} AS e, {(1), (2, 3)} AS uneven, [] AS none, null AS n;
s = FOREACH r GENERATE m#'a' + 1, t.$1, SIZE(e), SUM(b.$0), uneven, n;
DESCRIBE r;
STORE s INTO 'out/s';
