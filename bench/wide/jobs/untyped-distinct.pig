-- Remove duplicates from rows without a schema.
trades = LOAD 'data/trades.tsv';
whole = FOREACH trades GENERATE $4 ..;
result = DISTINCT whole;
STORE result INTO 'out/result';
