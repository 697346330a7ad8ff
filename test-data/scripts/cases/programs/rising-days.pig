daily = LOAD 'data/daily.tsv' AS (market:chararray, symbol:chararray, day:chararray, open:float, high:float, low:float, close:float, volume:int);
moves = FOREACH daily GENERATE symbol .. day, close - open AS change, ABS(high - low) / open AS range, volume ..;
SPLIT moves INTO up IF change > 0.0, down IF change < 0.0, flat OTHERWISE;
STORE up INTO 'out/up';
STORE down INTO 'out/down';
STORE flat INTO 'out/flat';
