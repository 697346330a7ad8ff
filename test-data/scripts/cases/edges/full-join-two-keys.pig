d = LOAD 'data/daily.tsv' AS (market, symbol:chararray, day:chararray, open:float);
v = LOAD 'data/dividends.tsv' AS (market:chararray, symbol:chararray, day:chararray, amount:float);
j = JOIN d BY (symbol, day) FULL OUTER, v BY (symbol, day) USING 'skewed';
r = FOREACH j GENERATE (d::symbol IS NULL ? v::symbol : d::symbol), open, amount;
DUMP r;
