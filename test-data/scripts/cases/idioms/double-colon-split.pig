raw = LOAD 'data/films.dat' USING PigStorage(':') AS (id:int, e1, title:chararray, e2, genres:chararray);
g = FOREACH raw GENERATE title, FLATTEN(STRSPLIT(genres, '\\|')) AS (first:chararray, second:chararray);
DUMP g;
t = FOREACH raw GENERATE id, FLATTEN(TOKENIZE(genres, '|')) AS genre;
c = FOREACH (GROUP t BY genre) GENERATE group AS genre, COUNT(t) AS n;
DUMP c;
