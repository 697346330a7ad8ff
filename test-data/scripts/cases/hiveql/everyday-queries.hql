-- Shapes of query that reports are made of.
CREATE TABLE g (id INT, name STRING, area STRING, acres DECIMAL(6,2), joined DATE, mentor INT) ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t';
LOAD DATA LOCAL INPATH 'data/hiveql/growers.tsv' INTO TABLE g;
CREATE TABLE c (id INT, grower INT, fruit STRING, n INT, kg DOUBLE) ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t';
LOAD DATA LOCAL INPATH 'data/hiveql/crates.tsv' INTO TABLE c;
SELECT a.area, count(DISTINCT c.fruit), round(sum(kg * n), 2), sum(if(n > 3, 1, 0)) / count(*) FROM g a, c WHERE a.id = c.grower GROUP BY a.area ORDER BY a.area;
SELECT DISTINCT upper(fruit) AS f FROM c ORDER BY f DESC LIMIT 2;
SELECT fruit, count(*) AS n FROM c GROUP BY fruit HAVING n > 2;
SELECT n + 1 AS n FROM c WHERE n > 4 ORDER BY n;
SELECT t.*, row_number() OVER (ORDER BY t.id DESC) FROM (SELECT id, name FROM g) t WHERE t.id IN (1, 2);
SELECT fruit, id FROM (SELECT *, row_number() OVER (PARTITION BY fruit ORDER BY kg DESC, id) r FROM c) t WHERE r = 1;
SELECT fruit, concat_ws(',', sort_array(collect_list(CAST(id AS STRING)))), collect_set(named_struct('f', fruit)) FROM c GROUP BY fruit;
SELECT count(*) FROM c HAVING count(*) > 1;
SELECT 'pairs', id FROM c WHERE (fruit, n) IN (('pear', 4), ('fig', 2));
SELECT 'max', id, (SELECT max(kg) FROM c) FROM g WHERE id = 1;
WITH big AS (SELECT * FROM c WHERE n > 3) INSERT OVERWRITE LOCAL DIRECTORY 'out/big' SELECT id, fruit FROM big;
SELECT area, GROUPING__ID, count(*) FROM g GROUP BY area WITH CUBE HAVING GROUPING__ID = 1;
SELECT p.pos, p.val FROM g LATERAL VIEW posexplode(split(name, '')) p WHERE id = 2;
