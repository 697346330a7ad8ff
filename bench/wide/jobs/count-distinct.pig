-- A nested DISTINCT.
trades = LOAD 'data/trades.tsv'
    AS (id:long, account:int, day:chararray, symbol:chararray, units:int, price:double);
by_symbol = GROUP trades BY symbol;
result = FOREACH by_symbol {
  days = DISTINCT trades.day;
  GENERATE group, COUNT(days), SUM(trades.units);
};
STORE result INTO 'out/result';
