-- Each close beside the previous one, by joining on row numbers.
-- check: approximate
daily = LOAD 'data/daily.tsv' AS (x, symbol:chararray, day:chararray, o, h, l, close:double);
today = RANK daily BY symbol, day;
before = FOREACH today GENERATE rank_daily + 1 AS next, symbol, close;
j = JOIN today BY (rank_daily, symbol), before BY (next, symbol);
r = FOREACH j GENERATE today::symbol, day, today::close - before::close;
DUMP r;
