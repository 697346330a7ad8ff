r = FILTER (LOAD 'data/ratings.tsv' AS (viewer:int, film:int, stars:int, at:long)) BY viewer < 3;
c = CUBE r BY ROLLUP(viewer, stars);
t = FOREACH c GENERATE FLATTEN(group), COUNT_STAR(cube), COUNT(cube);
DUMP t;
