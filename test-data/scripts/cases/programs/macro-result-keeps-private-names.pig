-- Columns that a macro names after its own aliases show Pig's private names.
DEFINE with_title(staff) RETURNS joined, grouped {
  d = LOAD 'data/dept.csv' USING PigStorage(',') AS (dept:int, title:chararray, city:chararray);
  $joined = JOIN $staff BY dept, d BY dept;
  $grouped = GROUP d BY city;
};
emp = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
j, g = with_title(emp);
DESCRIBE j;
DESCRIBE g;
j2, g2 = with_title(emp);
DESCRIBE g2;
r = FOREACH j GENERATE name, title, macro_with_title_d_0::dept;
DUMP r;
