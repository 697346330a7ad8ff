-- Outer joins on two keys, with types on one side only.
daily = load 'data/daily.tsv' as (exchange:chararray, symbol:chararray, date:chararray, open:float, high:float, low:float, close:float, volume:int);
divs  = load 'data/dividends.tsv' as (exchange, symbol, date, dividend);
jnd   = join daily by (symbol, date) right outer, divs by (symbol, date);
yield = foreach jnd generate divs::symbol, divs::date, dividend / close;
dump yield;
everything = join daily by (symbol, date) full, divs by (symbol, date) parallel 2;
store everything into 'out/full';
