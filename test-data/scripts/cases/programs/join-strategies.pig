-- Every USING clause gives the rows of a plain join.
dept = LOAD 'data/dept.csv' USING PigStorage(',') AS (dept:int, title:chararray, city:chararray);
other = LOAD 'data/dept.csv' USING PigStorage(',') AS (dept:int, title:chararray, city:chararray);
emp = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
a = JOIN dept BY dept, other BY dept USING 'skewed';
b = JOIN emp BY dept LEFT, dept BY dept USING 'REPL';
c = JOIN emp BY dept, dept BY dept USING 'hash';
d = JOIN emp BY dept, dept BY dept, other BY dept USING 'replicated';
e = GROUP emp BY dept USING 'regular' PARTITION BY org.apache.hadoop.mapreduce.lib.partition.HashPartitioner PARALLEL 2;
f = FOREACH e GENERATE group, COUNT(emp);
STORE a INTO 'out/a'; STORE b INTO 'out/b'; STORE c INTO 'out/c'; STORE d INTO 'out/d'; STORE f INTO 'out/f';
