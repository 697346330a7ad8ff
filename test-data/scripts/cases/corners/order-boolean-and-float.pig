-- check: ordered
d = LOAD 'data/dividends.tsv' AS (market:chararray, symbol:chararray, day:chararray, amount:float);
p = FOREACH d GENERATE (amount > 0.5f ? true : false) AS big, amount, symbol, day;
o = ORDER p BY big DESC, amount, symbol, day;
DUMP o;
