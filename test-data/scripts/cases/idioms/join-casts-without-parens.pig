a = LOAD 'data/emp.csv' USING PigStorage(',') AS (id, name, job, boss, hired, pay, bonus, dept);
d = LOAD 'data/dept.csv' USING PigStorage(',') AS (dept:int, title:chararray, city:chararray);
j = join a by (chararray) dept, d by (chararray) dept USING 'replicated' PARALLEL 3;
r = foreach j generate a::name, city;
dump r;
