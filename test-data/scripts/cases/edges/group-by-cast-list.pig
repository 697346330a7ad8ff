d = LOAD 'data/daily.tsv' AS (market, symbol, day, open, high, low, close, volume);
g = GROUP d BY ((chararray)symbol, (int)volume / 1000);
r = FOREACH g GENERATE FLATTEN(group), COUNT(d);
DESCRIBE r;
DUMP r;
