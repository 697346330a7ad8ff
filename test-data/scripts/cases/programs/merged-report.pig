-- A sorted report with a header line, merged into one file.
-- check: ordered
sales = LOAD 'data/sales.csv' USING PigStorage(',') AS (id:int, day:chararray, customer:int, item:chararray, qty:int, price:double, paid:chararray);
totals = FOREACH (GROUP sales BY item) GENERATE 1 AS part, group AS item, (chararray)SUM(sales.qty) AS sold;
one = LIMIT sales 1;
header = FOREACH one GENERATE 0 AS part, 'item' AS item, 'sold' AS sold;
report = FOREACH (ORDER (UNION header, totals) BY part, item PARALLEL 1) GENERATE item, sold;
STORE report INTO 'report' USING PigStorage(',');
fs -getmerge report report.csv
cat report.csv
