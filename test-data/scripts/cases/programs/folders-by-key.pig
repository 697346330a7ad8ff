-- One folder for each value, and the file's name as a column.
sales = LOAD 'data/sales.csv' USING PigStorage(',') AS (id:int, day:chararray, customer:int, item:chararray, qty:int, price:double, paid:chararray);
slim = FOREACH sales GENERATE paid, id;
STORE slim INTO 'out/by-pay' USING org.apache.pig.piggybank.storage.MultiStorage('out/by-pay', '0', 'none', ',');
cells = LOAD 'data/matrix-a.csv,data/matrix-b.csv' USING PigStorage(',', '-tagFile') AS (file:chararray, i:int);
n = FOREACH (GROUP cells BY file) GENERATE group, COUNT(cells);
DUMP n;
