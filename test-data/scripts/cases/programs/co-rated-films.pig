-- Pairs of films that the same viewer liked.
r1 = LOAD 'data/ratings.tsv' AS (user:int, film:int, stars:int, at:long);
r1 = FILTER r1 BY stars >= 3;
r2 = FOREACH r1 GENERATE *;
pairs = FILTER (JOIN r1 BY user, r2 BY user PARALLEL 4) BY r1::film < r2::film;
counted = FOREACH (GROUP pairs BY (r1::film, r2::film)) GENERATE FLATTEN(group) AS (a, b), COUNT(pairs) AS n;
best = FOREACH (GROUP counted BY a) {
    s = ORDER counted BY n DESC, b;
    t = LIMIT s 2;
    GENERATE FLATTEN(t);
}
DESCRIBE best
STORE best INTO 'out/best';
