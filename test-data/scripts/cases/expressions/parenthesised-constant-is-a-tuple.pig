-- Parentheses around one constant make a tuple; around anything else they only group.
trips = LOAD 'data/expressions/trips.tsv'
    AS (id:int, rider:chararray, zone:chararray, km:double, minutes:int, fare:float, shared:boolean, day:datetime);
r = FOREACH trips GENERATE id, (1) AS a, ('x') AS b, (-2.5) AS c, (minutes) AS d, (1 + 1) AS e, ((1)) AS f, (null) AS g, () AS h;
DESCRIBE r;
STORE r INTO 'out/r';
