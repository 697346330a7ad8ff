e = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
g = GROUP e BY dept;
r = FOREACH g {
  n = DISTINCT e.job;
  GENERATE group, COUNT(n);
}
s = FOREACH g { GENERATE group, MAX(e.pay); } t = JOIN r BY $0, s BY $0;
DUMP t;
