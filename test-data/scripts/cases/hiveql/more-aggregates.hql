-- Percentiles, regressions, extremes of structs, and grouping sets of no rows.
-- check: approximate
CREATE TABLE g (id INT, name STRING, area STRING, acres DECIMAL(6,2), joined DATE, mentor INT) ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t';
LOAD DATA LOCAL INPATH 'data/hiveql/growers.tsv' INTO TABLE g;
CREATE TABLE c (id INT, grower INT, fruit STRING, n INT, kg DOUBLE) ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t';
LOAD DATA LOCAL INPATH 'data/hiveql/crates.tsv' INTO TABLE c;
SELECT percentile_approx(n, 0.5), percentile(n, array(0.25, 1)), percentile_disc(0.5) WITHIN GROUP (ORDER BY n), regr_slope(kg, n), regr_intercept(kg, n), regr_r2(kg, n), regr_count(kg, n), regr_sxx(kg, n), regr_avgx(kg, n), covar_samp(kg, n) FROM c;
SELECT fruit, max(struct(id, n)).col2, min(n > 3), stddev_samp(n), avg(DISTINCT n) FROM c GROUP BY fruit;
SELECT 'none', area, count(*) FROM g WHERE id > 100 GROUP BY ROLLUP (area);
SELECT upper(area), year(joined) + 1, grouping(upper(area)), avg(acres) FROM g GROUP BY upper(area), year(joined) GROUPING SETS ((upper(area), year(joined)), upper(area));
SELECT 'sorted', fruit FROM c GROUP BY fruit ORDER BY sum(kg) DESC LIMIT 1;
