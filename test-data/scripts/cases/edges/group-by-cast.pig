d = LOAD 'data/daily.tsv' AS (market, symbol, day, open, high, low, close, volume);
g = GROUP d BY (int)close;
r = FOREACH g GENERATE group, COUNT(d), SUM(d.volume);
DUMP r;
