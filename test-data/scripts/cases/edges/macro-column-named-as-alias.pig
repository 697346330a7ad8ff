DEFINE tally(r, k) RETURNS o {
  g = GROUP $r BY $k;
  n = FOREACH g GENERATE group AS key, COUNT($r) AS total;
  $o = ORDER n BY total DESC, key;
};
e = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
t = tally(e, job);
DESCRIBE t;
DUMP t;
