raw = LOAD 'data/weather.txt' USING PigStorage(' ') AS (station:chararray, day:chararray, temperature:int, quality:int);
good = FILTER raw BY temperature != 9999 AND (quality == 0 OR quality == 1 OR quality == 2 OR quality == 5);
by_station = GROUP good BY (station, SUBSTRING(day, 0, 4));
hottest = FOREACH by_station { sorted = ORDER good BY temperature DESC, day; top = LIMIT sorted 1; GENERATE FLATTEN(group) AS (station, year), FLATTEN(top.day), MAX(good.temperature) / 10.0; };
DUMP hottest;
