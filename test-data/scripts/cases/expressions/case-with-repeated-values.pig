-- CASE on a value tries its branches from the last to the first.
trips = LOAD 'data/expressions/trips.tsv'
    AS (id:int, rider:chararray, zone:chararray, km:double, minutes:int, fare:float, shared:boolean, day:datetime);
r = FOREACH trips GENERATE id, (CASE zone WHEN 'north' THEN 1 WHEN 'south' THEN 2 WHEN 'north' THEN 3 ELSE 0 END),
    (CASE id WHEN minutes - 11 THEN 'first' WHEN 4 THEN 'four' WHEN 1 THEN 'last' ELSE 'none' END);
STORE r INTO 'out/r';
