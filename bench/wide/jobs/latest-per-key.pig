-- The last row of each of many keys.
trades = LOAD 'data/trades.tsv'
    AS (id:long, account:int, day:chararray, symbol:chararray, units:int, price:double);
by_account = GROUP trades BY account;
result = FOREACH by_account {
  sorted = ORDER trades BY day DESC, id;
  latest = LIMIT sorted 1;
  GENERATE FLATTEN(latest);
};
STORE result INTO 'out/result';
