-- A branch of SPLIT takes the name of the input.
emp = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
SPLIT emp INTO emp IF bonus > 0, none IF bonus IS NULL, rest OTHERWISE;
STORE emp INTO 'out/emp';
STORE none INTO 'out/none';
STORE rest INTO 'out/rest';
g = GROUP rest ALL;
DESCRIBE g;
