films = LOAD 'data/films.csv' USING PigStorage(',') AS (id:int, title:chararray, genres:chararray);
dated = FOREACH films GENERATE id, REGEX_EXTRACT(title, '\\((\\d{4})\\)', 1) AS year, TRIM(REPLACE(title, '\\(\\d+\\)', '')) AS name, STRSPLIT(genres, '\\|') AS genres;
known = FILTER dated BY year IS NOT NULL AND (int)year >= 1995;
decades = FOREACH known GENERATE (int)year / 10 * 10 AS decade, name, SIZE(genres), genres.$0;
DUMP decades;
