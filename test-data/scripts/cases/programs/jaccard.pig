ratings = FOREACH (LOAD 'data/ratings.tsv' AS (viewer:int, film:int, stars:int, at:long)) GENERATE viewer, film;
sets = FOREACH (GROUP ratings BY film) GENERATE FLATTEN(ratings), COUNT(ratings) AS size;
copy = FOREACH sets GENERATE *;
pairs = FILTER (JOIN sets BY viewer, copy BY viewer) BY sets::ratings::film < copy::ratings::film;
grouped = GROUP pairs BY (sets::ratings::film, copy::ratings::film);
similar = FOREACH grouped { shared = (double)COUNT(pairs); GENERATE FLATTEN(group), shared / (MAX(pairs.sets::size) + MAX(pairs.copy::size) - shared) AS similarity; };
DESCRIBE similar;
DUMP similar;
