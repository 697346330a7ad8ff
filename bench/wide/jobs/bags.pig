-- Build each key's bag in order, and write it.
trades = LOAD 'data/trades.tsv'
    AS (id:long, account:int, day:chararray, symbol:chararray, units:int, price:double);
by_symbol = GROUP trades BY (symbol, day);
result = FOREACH by_symbol {
  sorted = ORDER trades BY id;
  GENERATE FLATTEN(group), sorted.id;
};
STORE result INTO 'out/result';
