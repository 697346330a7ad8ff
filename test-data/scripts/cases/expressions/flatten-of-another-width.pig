-- A declared FLATTEN whose tuple is shorter or longer than its declaration.
trips = LOAD 'data/expressions/trips.tsv'
    AS (id:int, rider:chararray, zone:chararray, km:double, minutes:int, fare:float, shared:boolean, day:datetime);
known = FILTER trips BY id <= 2;
short = FOREACH known GENERATE FLATTEN(STRSPLIT(rider, 'd')) AS (a:chararray, b:chararray, c:chararray);
wide = FOREACH known GENERATE id, FLATTEN(STRSPLIT(zone, 'o|t')) AS (a:chararray, b:chararray);
STORE short INTO 'out/short';
STORE wide INTO 'out/wide';
