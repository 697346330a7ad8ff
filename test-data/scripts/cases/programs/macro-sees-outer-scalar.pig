-- A macro reads a scalar of the script, and stores under a name built from its argument.
emp = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
top = FOREACH (GROUP emp ALL) GENERATE MAX(emp.pay) AS pay;
DEFINE report(rel, dept_no) RETURNS void {
  mine = FILTER $rel BY dept == $dept_no;
  gaps = FOREACH mine GENERATE name, top.pay - pay;
  STORE gaps INTO 'out/dept-${dept_no}';
};
report(emp, 10);
report(emp, 20);
