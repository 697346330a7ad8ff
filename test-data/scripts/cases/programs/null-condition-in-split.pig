-- Boolean columns and functions as whole conditions.
cust = LOAD 'data/customers.csv' USING PigStorage(',') AS (id:int, first:chararray, last:chararray, age:int, country:chararray);
c = FOREACH cust GENERATE id, (age > 40 ? true : false) AS old, last;
SPLIT c INTO a IF old, b IF NOT old, s IF STARTSWITH(last, 'S'), rest OTHERWISE ALL;
STORE a INTO 'out/a'; STORE b INTO 'out/b'; STORE s INTO 'out/s'; STORE rest INTO 'out/rest';
