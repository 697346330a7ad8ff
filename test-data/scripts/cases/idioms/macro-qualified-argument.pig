DEFINE by_key(r, k) RETURNS o { g = GROUP $r BY $k; $o = FOREACH g GENERATE group, COUNT($r); };
e = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
d = LOAD 'data/dept.csv' USING PigStorage(',') AS (dept:int, title:chararray, city:chararray);
j = JOIN e BY dept, d BY dept;
x = by_key(j, 'd::dept');
y = by_key(j, '(job, city)');
DUMP x; DUMP y;
