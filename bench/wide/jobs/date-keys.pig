-- Group by a datetime.
trades = LOAD 'data/trades.tsv'
    AS (id:long, account:int, day:datetime, symbol:chararray, units:int, price:double);
by_day = GROUP trades BY day;
result = FOREACH by_day GENERATE ToString(group, 'yyyy-MM-dd'), AVG(trades.price);
STORE result INTO 'out/result';
