IMPORT 'data/lib/stats.macro';
DEFINE Csv PigStorage(',');

DEFINE load_emp() RETURNS emp {
  $emp = LOAD 'data/emp.csv' USING PigStorage(',')
    AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
};
