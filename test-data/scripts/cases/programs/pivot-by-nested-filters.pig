-- Columns from rows, with defaults for empty bags.
sales = LOAD 'data/sales.csv' USING PigStorage(',') AS (id:int, day:chararray, customer:int, item:chararray, qty:int, price:double, paid:chararray);
p = FOREACH (GROUP sales BY SUBSTRING(day, 0, 7)) {
    cash = FILTER sales BY paid == 'cash';
    card = FILTER sales BY paid == 'card';
    items = DISTINCT sales.item;
    items = ORDER items BY item;
    GENERATE group AS month, (IsEmpty(cash) ? 0L : SUM(cash.qty)) AS cash, SUM(card.qty) AS card, BagToString(items, '+') AS items;
};
DESCRIBE p;
STORE p INTO 'out/p' USING org.apache.pig.piggybank.storage.CSVExcelStorage(',', 'NO_MULTILINE', 'UNIX', 'WRITE_OUTPUT_HEADER');
