-- Group by parts of a parsed date.
trades = LOAD 'data/trades.tsv'
    AS (id:long, account:int, day:chararray, symbol:chararray, units:int, price:double);
dated = FOREACH trades GENERATE ToDate(day, 'yyyy-MM-dd') AS moment, units;
by_month = GROUP dated BY (GetYear(moment), GetMonth(moment));
result = FOREACH by_month GENERATE FLATTEN(group), SUM(dated.units);
STORE result INTO 'out/result';
