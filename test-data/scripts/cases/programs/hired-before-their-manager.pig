a = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
b = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
j = JOIN a BY boss, b BY id;
early = FILTER j BY ToDate(a::hired) < ToDate(b::hired);
r = FOREACH early GENERATE a::name, b::name, MonthsBetween(ToDate(b::hired), ToDate(a::hired));
DUMP r;
