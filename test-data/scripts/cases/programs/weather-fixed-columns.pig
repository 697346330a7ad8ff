-- Fields cut out by position, and the hottest reading of each year.
records = LOAD 'data/weather.txt' AS (line:chararray);
parsed = FOREACH records GENERATE SUBSTRING(line, 6, 10) AS year, (int)SUBSTRING(line, 15, 20) AS temperature, (int)TRIM(SUBSTRING(line, 20, 22)) AS quality;
SPLIT parsed INTO good IF temperature != 9999 AND quality IN (0, 1, 4, 5, 9), bad OTHERWISE;
grouped = GROUP good BY year;
hottest = FOREACH grouped GENERATE group, MAX(good.temperature) / 10.0, MIN(good.temperature) / 10;
DUMP hottest;
STORE bad INTO 'out/bad';
