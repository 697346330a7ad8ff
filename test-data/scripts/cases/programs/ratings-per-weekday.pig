ratings = LOAD 'data/ratings.tsv' AS (viewer:int, film:int, stars:int, at:long);
dated = FOREACH ratings GENERATE stars, ToDate(at * 1000) AS at;
named = FOREACH dated GENERATE ToString(at, 'EEE') AS weekday, GetYear(at) AS year, stars;
days = FOREACH (GROUP named BY weekday) GENERATE group, COUNT(named), MIN(named.year), (int)ROUND(AVG(named.stars));
DUMP days;
