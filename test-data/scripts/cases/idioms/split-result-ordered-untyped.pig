-- check: ordered
raw = LOAD 'data/films.dat' AS (line:chararray);
g = FOREACH raw GENERATE FLATTEN(STRSPLIT(line, '::')) AS (id, title, genres);
o = ORDER g BY title DESC;
DUMP o;
