-- Rank every row by a double.
trades = LOAD 'data/trades.tsv'
    AS (id:long, account:int, day:chararray, symbol:chararray, units:int, price:double);
ranked = RANK trades BY price DESC;
result = FOREACH ranked GENERATE $0, id;
STORE result INTO 'out/result';
