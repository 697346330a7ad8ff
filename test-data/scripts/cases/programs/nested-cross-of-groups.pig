emp = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
dept = LOAD 'data/dept.csv' USING PigStorage(',') AS (dept:int, title:chararray, city:chararray);
both = COGROUP emp BY dept, dept BY dept;
rows = FOREACH both { rich = FILTER emp BY pay > 4000; pairs = CROSS rich, dept; names = FOREACH pairs GENERATE name, LCFIRST(city); GENERATE FLATTEN(names); };
DUMP rows;
