films = LOAD 'data/films.csv' USING PigStorage(',') AS (film:int, title:chararray);
ratings = FILTER (LOAD 'data/ratings.tsv' AS (viewer:int, film:int, stars:int, at:long)) BY stars == 5;
j = JOIN ratings BY film RIGHT OUTER, films BY film;
none = FILTER j BY ratings::film IS NULL AND films::film IS NOT NULL;
titles = FOREACH none GENERATE title;
DUMP titles;
