-- Percentages by a scalar and by CROSS.
-- check: approximate
sales = LOAD 'data/sales.csv' USING PigStorage(',') AS (id:int, day:chararray, customer:int, item:chararray, qty:int, price:double, paid:chararray);
by_pay = FOREACH (GROUP sales BY paid) GENERATE group AS paid, COUNT(sales) AS n;
total = FOREACH (GROUP by_pay ALL) GENERATE SUM(by_pay.n);
a = FOREACH by_pay GENERATE paid, 100 * (double)n / (double)total.$0, n * 100 / total.$0;
b = FOREACH (CROSS by_pay, total) GENERATE $0, ROUND((float)$1 / $2 * 10000f) / 100f;
DUMP a;
DUMP b;
