-- Outer and semi joins whose conditions are more than equal keys.
CREATE TABLE g (id INT, name STRING, area STRING, acres DECIMAL(6,2), joined DATE, mentor INT) ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t';
LOAD DATA LOCAL INPATH 'data/hiveql/growers.tsv' INTO TABLE g;
CREATE TABLE c (id INT, grower INT, fruit STRING, n INT, kg DOUBLE) ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t';
LOAD DATA LOCAL INPATH 'data/hiveql/crates.tsv' INTO TABLE c;
SELECT 'left', g.id, c.id FROM g LEFT JOIN c ON g.id = c.grower AND c.n > g.id * 3;
SELECT 'full', g.id, c.id FROM g FULL JOIN c ON g.id = c.grower AND g.area = 'north' AND c.fruit = 'pear';
SELECT 'or', g.id, c.id FROM g RIGHT JOIN c ON g.id = c.grower OR g.mentor = c.n;
SELECT 'semi', g.id FROM g LEFT SEMI JOIN c ON g.id = c.grower AND c.n > g.id;
SELECT 'using', * FROM (SELECT id, name FROM g) a FULL JOIN (SELECT grower AS id, fruit FROM c) b USING (id);
SELECT /*+ MAPJOIN(g) */ 'small first', g.name, c.id FROM g JOIN c ON g.id = c.grower;
