flights = LOAD 'data/flights.csv' USING PigStorage(',') AS (Year:int, Month:int, Day:int, Carrier:chararray, Origin:chararray, Dest:chararray, DepDelay:int, ArrDelay:int);
routes = FOREACH flights GENERATE TOTUPLE(Origin, Dest) AS route, (ArrDelay > 15 ? 1 : 0) AS late;
shares = FOREACH (GROUP routes BY route) GENERATE group.Origin, group.$1, (float)SUM(routes.late) / (float)COUNT(routes) AS share;
sorted = ORDER shares BY share DESC, $0, $1;
worst = LIMIT sorted 5;
STORE worst INTO 'out/worst' USING PigStorage(',');
