-- stack, inline, parse_url_tuple, VALUES, macros and the header line.
CREATE TABLE g (id INT, name STRING, area STRING, acres DECIMAL(6,2), joined DATE, mentor INT) ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t';
LOAD DATA LOCAL INPATH 'data/hiveql/growers.tsv' INTO TABLE g;
CREATE TABLE c (id INT, grower INT, fruit STRING, n INT, kg DOUBLE) ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t';
LOAD DATA LOCAL INPATH 'data/hiveql/crates.tsv' INTO TABLE c;
SELECT stack(2, 1, 'a', 2);
SELECT id, t.k, t.v FROM g LATERAL VIEW inline(array(struct('id', id), struct('mentor', mentor))) t AS k, v WHERE id < 3;
SELECT parse_url_tuple('http://a.example/p?k=v', 'HOST', 'QUERY:k') AS (host, k);
VALUES (1, 2), (3, 4);
CREATE TEMPORARY MACRO twice(x INT) x * 2;
SELECT twice(id), array(named_struct('a', id)).a FROM g WHERE id = 2;
SET hive.cli.print.header=true;
SELECT id, id + 1, g.name, id AS x FROM g WHERE id = 1;
SELECT * FROM c WHERE id = 10;
