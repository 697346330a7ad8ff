-- Films with a good mean rating, joined to their titles.
-- check: approximate
ratings = LOAD 'data/ratings.tsv' AS (user:int, film:int, stars:int, at:long);
metadata = LOAD 'data/films.csv' USING PigStorage(',')
	AS (film:int, title:chararray, genres:chararray);
names = FOREACH metadata GENERATE film, title;
byFilm = GROUP ratings BY film;
means = FOREACH byFilm GENERATE group AS film, AVG(ratings.stars) AS mean, COUNT(ratings.stars) AS votes,
	ToDate(MIN(ratings.at) * 1000) AS firstSeen;
good = FILTER means BY mean > 2.5;
joined = JOIN good BY film, names BY film;
DESCRIBE joined;
oldest = ORDER joined BY good::firstSeen;
DUMP oldest;
