-- The least and greatest text for each of many keys.
trades = LOAD 'data/trades.tsv'
    AS (id:long, account:int, day:chararray, symbol:chararray, units:int, price:double);
by_account = GROUP trades BY account;
result = FOREACH by_account GENERATE group, MIN(trades.day), MAX(trades.symbol);
STORE result INTO 'out/result';
