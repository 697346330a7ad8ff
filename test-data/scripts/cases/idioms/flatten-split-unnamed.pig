raw = LOAD 'data/films.dat' AS (line);
g = FOREACH raw GENERATE FLATTEN(STRSPLIT(line, '::'));
DESCRIBE g;
p = FOREACH g GENERATE (int)$0 AS id, $1 AS title;
j = JOIN p BY id, (LOAD 'data/ratings.tsv' AS (viewer:int, film:int, stars:int, at:long)) BY film;
h = GROUP j BY title;
r = FOREACH h GENERATE group, AVG(j.stars);
DUMP r;
