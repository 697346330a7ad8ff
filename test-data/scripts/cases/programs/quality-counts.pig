DEFINE tally(rows, label) RETURNS counted {
  $counted = FOREACH (GROUP $rows ALL) GENERATE '$label' AS label, COUNT_STAR($rows) AS n;
};
emp = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
SPLIT emp INTO complete IF (boss IS NOT NULL AND dept IS NOT NULL), incomplete IF (boss IS NULL OR dept IS NULL), unpaid IF pay <= 0;
a = tally(complete, 'complete');
b = tally(incomplete, 'incomplete');
c = tally(unpaid, 'unpaid');
report = UNION a, b, c;
STORE report INTO 'out/report';
STORE incomplete INTO 'out/rejected' USING JsonStorage();
