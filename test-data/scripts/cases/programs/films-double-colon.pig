-- A file with :: between fields, read with ':' and every second column skipped.
raw = LOAD 'data/films.dat' USING PigStorage(':');
films = FOREACH raw GENERATE (int)$0 AS id, (chararray)$2 AS title, (chararray)$4 AS genres;
by_genre = FOREACH films GENERATE id, FLATTEN(STRSPLITTOBAG(genres, '\\|')) AS genre, (int)REGEX_EXTRACT(title, '\\((\\d{4})\\)', 1) AS year;
g = GROUP by_genre BY (genre, year);
r = FOREACH g GENERATE group.genre, group.year, COUNT(by_genre);
DUMP r;
