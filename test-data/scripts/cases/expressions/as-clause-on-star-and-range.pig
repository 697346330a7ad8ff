-- One AS list names all the columns of a * or a range.
trips = LOAD 'data/expressions/trips.tsv'
    AS (id:int, rider:chararray, zone:chararray, km:double, minutes:int, fare:float, shared:boolean, day:datetime);
some = FOREACH trips GENERATE id..zone AS (a, b, c), km;
r = FOREACH some GENERATE * AS (n:long, who, place, far:int);
DESCRIBE r;
STORE r INTO 'out/r';
