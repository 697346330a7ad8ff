CREATE TABLE sales (shop STRING, item STRING, units INT, cost DOUBLE)
  ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t';
LOAD DATA LOCAL INPATH 'sales.tsv' INTO TABLE sales;
CREATE TABLE totals (sales BIGINT, total DECIMAL(9,2)) PARTITIONED BY (shop STRING);
INSERT OVERWRITE TABLE totals
SELECT count(*), round(sum(cost * units), 2), upper(shop) FROM sales
WHERE cost > 1.5 AND item NOT LIKE 't%' GROUP BY upper(shop);
SELECT DISTINCT s.item, word, coalesce(t.total, 0), row_number() OVER (PARTITION BY s.shop ORDER BY cost DESC)
FROM sales s LATERAL VIEW explode(split(item, ' ')) w AS word LEFT JOIN totals t ON s.shop = t.shop
ORDER BY 1 LIMIT 2;
