-- pigpipe's operators as TRANSFORM scripts. It runs in Apache Hive, and in pigpipe too.
-- The operators must be on the PATH of every task. Hive writes null as \N.
CREATE TABLE sales (shop STRING, cost DOUBLE);
INSERT INTO sales VALUES ('Reno', 12.5), ('Reno', NULL), ('Omaha', 4), ('Reno', 7.25), ('Omaha', 30);

SELECT TRANSFORM (shop, cost)
  USING "pig-filter --null '\N' '$1 IS NULL OR $1 > 10'" AS (shop STRING, cost DOUBLE)
FROM sales;

-- Each shop's rows reach one reducer, side by side.
FROM (SELECT shop, cost FROM sales CLUSTER BY shop) by_shop
SELECT TRANSFORM (shop, cost)
  USING "pig-group --null '\N' --sorted '$0' --generate 'group, COUNT($1), SUM($1)'"
  AS (shop STRING, priced INT, total DOUBLE);

DROP TABLE sales;
