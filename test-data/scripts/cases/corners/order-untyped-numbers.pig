-- check: ordered
d = LOAD 'data/daily.tsv' AS (market, symbol, day, open, high, low, close, volume);
p = FOREACH d GENERATE volume;
o = ORDER p BY volume DESC;
DUMP o;
