DEFINE of_year(ratings, year) RETURNS counted {
  chosen = FILTER $ratings BY GetYear(ToDate(at * 1000L)) == $year;
  $counted = FOREACH (GROUP chosen BY stars) GENERATE $year AS year, group AS stars, COUNT(chosen) AS n;
};
ratings = LOAD 'data/ratings.tsv' AS (viewer:int, film:int, stars:int, at:long);
a = of_year(ratings, 1997);
b = of_year(ratings, 1998);
both = UNION ONSCHEMA a, b;
DUMP both;
