sales = LOAD 'data/sales.csv' USING PigStorage(',') AS (id:int, day:chararray, customer:int, item:chararray, qty:int, price:double, paid:chararray);
dated = FOREACH sales GENERATE customer, ToDate(day, 'yyyy-MM-dd') AS day;
spans = FOREACH (GROUP dated BY customer) GENERATE group, DaysBetween(MAX(dated.day), MIN(dated.day)) AS days, ToString(AddDuration(MAX(dated.day), 'P1M'), 'dd/MM/yyyy') AS next;
regular = FILTER spans BY days > 7L;
DUMP regular;
