-- Compute and print doubles.
trades = LOAD 'data/trades.tsv'
    AS (id:long, account:int, day:chararray, symbol:chararray, units:int, price:double);
result = FOREACH trades GENERATE id, price * units, (units > 250 ? price / 3 : -price);
STORE result INTO 'out/result';
