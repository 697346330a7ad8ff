-- A thousand small gzip files.
trades = LOAD 'data/parts'
    AS (id:long, account:int, day:chararray, symbol:chararray, units:int, price:double);
by_symbol = GROUP trades BY symbol;
result = FOREACH by_symbol GENERATE group, SUM(trades.units);
STORE result INTO 'out/result';
