-- Subqueries that use the columns around them, with counts of no rows and null keys.
CREATE TABLE g (id INT, name STRING, area STRING, acres DECIMAL(6,2), joined DATE, mentor INT) ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t';
LOAD DATA LOCAL INPATH 'data/hiveql/growers.tsv' INTO TABLE g;
CREATE TABLE c (id INT, grower INT, fruit STRING, n INT, kg DOUBLE) ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t';
LOAD DATA LOCAL INPATH 'data/hiveql/crates.tsv' INTO TABLE c;
SELECT 'count', id, (SELECT count(*) FROM c WHERE c.grower = g.id) FROM g;
SELECT 'above', id FROM c WHERE kg >= (SELECT avg(kg) FROM c o WHERE o.fruit = c.fruit);
SELECT 'unequal', id FROM g WHERE EXISTS (SELECT 1 FROM c WHERE c.grower = g.id AND c.n > g.id);
SELECT 'not in', id FROM g WHERE id NOT IN (SELECT mentor FROM g o WHERE o.area = g.area);
SELECT 'or', id FROM g WHERE area = 'west' OR id IN (SELECT grower FROM c WHERE fruit = 'fig');
SELECT 'having', fruit FROM c GROUP BY fruit HAVING sum(n) > (SELECT max(n) FROM c);
SELECT 'all', id FROM c WHERE n > ALL (SELECT id FROM g);
SELECT 'value', id, id IN (SELECT grower FROM c) FROM g;
