-- ASSERT on a relation that later statements use, without a message.
sales = LOAD 'data/sales.csv' USING PigStorage(',') AS (id:int, day:chararray, customer:int, item:chararray, qty:int, price:double, paid:chararray);
ASSERT sales BY qty > 0;
ASSERT sales BY paid IN ('cash', 'card'), 'unknown payment';
n = FOREACH (GROUP sales ALL) GENERATE COUNT(sales);
DUMP n;
unused = FILTER sales BY qty > 1;
ASSERT unused BY qty > 100, 'never checked, since nothing is stored';
