-- A float column is widened to meet a double constant, and stays a float beside an int or long.
trips = LOAD 'data/expressions/trips.tsv'
    AS (id:int, rider:chararray, zone:chararray, km:double, minutes:int, fare:float, shared:boolean, day:datetime);
r = FOREACH trips GENERATE fare * 1.1, fare * 1.1f, fare / 3, fare * 3L, fare + km, (int)(fare * 10) / 10, (long)fare AS whole, (chararray)(fare / 7), (bigdecimal)fare, (bigdecimal)km;
DESCRIBE r;
STORE r INTO 'out/r';
