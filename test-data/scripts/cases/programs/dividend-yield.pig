daily = LOAD 'data/daily.tsv' AS (market, symbol, day, open, high, low, close, volume);
dividends = LOAD 'data/dividends.tsv' AS (market, symbol, day, amount);
joined = JOIN daily BY (market, symbol), dividends BY (market, symbol);
before = FILTER joined BY (chararray)daily::day < (chararray)dividends::day;
yields = FOREACH before GENERATE daily::symbol, dividends::day, amount / close AS yield, high - low AS swing, volume / 1000;
DUMP yields;
