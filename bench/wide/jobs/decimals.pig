-- Exact arithmetic, grouped by a skewed number.
trades = LOAD 'data/trades.tsv'
    AS (id:long, account:int, day:chararray, symbol:chararray, units:int, price:bigdecimal);
valued = FOREACH trades GENERATE account, price * units AS value;
by_account = GROUP valued BY account;
result = FOREACH by_account GENERATE group, SUM(valued.value), MAX(valued.value);
STORE result INTO 'out/result';
