DEFINE Low LOWER();
DEFINE low(r, c) RETURNS o { $o = FOREACH $r GENERATE Low($c) AS $c; };
e = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
a = low(e, name);
b = low(e, 'job');
u = UNION ONSCHEMA a, b;
DUMP u;
