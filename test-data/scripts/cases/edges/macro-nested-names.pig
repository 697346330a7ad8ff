DEFINE best(r) RETURNS o {
  g = GROUP $r BY dept;
  $o = FOREACH g { s = ORDER $r BY pay DESC, id; one = LIMIT s 1; n = COUNT($r); GENERATE FLATTEN(one.(name, pay)), n, one; };
};
e = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
t = best(e);
DESCRIBE t;
DUMP t;
