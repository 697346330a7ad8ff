-- Numbers and booleans to text and back.
trips = LOAD 'data/expressions/trips.tsv'
    AS (id:int, rider:chararray, zone:chararray, km:double, minutes:int, fare:float, shared:boolean, day:datetime);
t = FOREACH trips GENERATE (chararray)id AS id, (chararray)km AS km, (chararray)fare AS fare, (chararray)shared AS shared;
r = FOREACH t GENERATE (long)id, (int)km, (double)fare, (boolean)shared, (boolean)id AS flag, (float)CONCAT(id, 'e2'), (int)CONCAT(' ', id), (bigdecimal)km AS exact;
STORE r INTO 'out/r';
