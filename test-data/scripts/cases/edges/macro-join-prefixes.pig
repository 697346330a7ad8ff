DEFINE titled(r) RETURNS o {
  d = LOAD 'data/dept.csv' USING PigStorage(',') AS (dept:int, title:chararray, city:chararray);
  j = JOIN $r BY dept LEFT, d BY dept;
  $o = FOREACH j GENERATE $r::name AS name, d::title, d::dept AS dept;
};
e = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
t = titled(e);
DESCRIBE t;
u = FOREACH t GENERATE name, title;
DUMP u;
