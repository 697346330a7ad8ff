-- No types anywhere: Pig guesses them from the operators.
-- check: approximate
daily = load 'data/daily.tsv' as (exchange, symbol, date, open, high, low, close, volume);
calcs = foreach daily generate symbol, volume / 100, high * 100.0, SUBSTRING(date, 0, 4), close - open;
describe calcs;
dump calcs;
ends = foreach daily generate ..symbol, high..close, volume..;
up = filter daily by close > open;
store ends into 'out/ends';
store up into 'out/up';
