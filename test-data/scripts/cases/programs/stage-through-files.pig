-- A stored schema is read back, and the scratch folder is removed.
emp = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
slim = FOREACH emp GENERATE name, pay, dept;
STORE slim INTO 'scratch/slim' USING PigStorage('\t', '-schema');
exec
back = LOAD 'scratch/slim';
DESCRIBE back;
totals = FOREACH (GROUP back BY dept) GENERATE group, SUM(back.pay);
STORE totals INTO 'out/totals';
rm scratch
