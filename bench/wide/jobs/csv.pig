-- Quoted CSV.
trades = LOAD 'data/trades.csv' USING org.apache.pig.piggybank.storage.CSVExcelStorage()
    AS (id:long, account:int, day:chararray, symbol:chararray, units:int, price:double, note:chararray);
by_note = GROUP trades BY note;
result = FOREACH by_note GENERATE group, SUM(trades.units);
STORE result INTO 'out/result';
