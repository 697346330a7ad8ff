-- Unlike sources brought together by name.
emp = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
cust = LOAD 'data/customers.csv' USING PigStorage(',') AS (id:int, first:chararray, last:chararray, age:int, country:chararray);
a = FOREACH emp GENERATE (long)id, name, 'staff' AS kind, pay;
b = FOREACH cust GENERATE first AS name, id, 'customer' AS kind, TOTUPLE(age, country) AS extra;
c = LOAD 'data/moods.tsv' AS (name, pay:float);
people = UNION ONSCHEMA a, b, c;
DESCRIBE people;
STORE people INTO 'out/people';
