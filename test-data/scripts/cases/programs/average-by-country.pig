c = LOAD 'data/customers.csv' USING PigStorage(',') AS (id:int, first:chararray, last:chararray, age:int, country:chararray);
adults = FILTER c BY age >= 18 AND country != '';
g = GROUP adults BY country;
r = FOREACH g GENERATE group AS country, COUNT(adults) AS people, ROUND_TO(AVG(adults.age), 1) AS age;
STORE r INTO 'out/r' USING PigStorage(';');
