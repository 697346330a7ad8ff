-- Casts to and from the big numbers, and their mixtures with the small ones.
trips = LOAD 'data/expressions/trips.tsv'
    AS (id:int, rider:chararray, zone:chararray, km:double, minutes:int, fare:float, shared:boolean, day:datetime);
some = FILTER trips BY id <= 4;
r = FOREACH some GENERATE (biginteger)km, (bigdecimal)minutes / 8, (bigdecimal)(km / 10) * 3, 10BI * id, 2.50BD + km, (bigdecimal)'1.50', (biginteger)'12',
    (boolean)(1BI * minutes), (int)(1.5BD * id), (float)(1BD * id), 7BI + km, (2.50BD == 2.5BD ? 'y' : 'n'), (2.50BD >= 2.5BD ? 'y' : 'n');
DESCRIBE r;
STORE r INTO 'out/r';
