a = LOAD 'data/dividends.tsv' AS (market:chararray, symbol:chararray, day:chararray, amount:float);
b = LOAD 'data/dividends.tsv' AS (m, s, d, amount:double);
j = JOIN a BY amount, b BY amount;
DUMP j;
