CREATE EXTERNAL TABLE IF NOT EXISTS purchases (id BIGINT, day STRING, clock STRING, shop STRING, item STRING, cost DOUBLE,
  payment STRING, buyer STRING)
  ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t' LOCATION 'data/purchases.tsv'
  TBLPROPERTIES ('serialization.null.format' = '');
CREATE EXTERNAL TABLE IF NOT EXISTS stores (shop STRING, region STRING, area INT)
  ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t' LOCATION 'data/stores.tsv'
  TBLPROPERTIES ('serialization.null.format' = '');
CREATE EXTERNAL TABLE IF NOT EXISTS users (name STRING, age INT, gender STRING, zip INT, address STRING)
  ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t' LOCATION 'data/users.tsv'
  TBLPROPERTIES ('serialization.null.format' = '');
CREATE EXTERNAL TABLE IF NOT EXISTS clicks (name STRING, url STRING, value INT)
  ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t' LOCATION 'data/clicks.tsv'
  TBLPROPERTIES ('serialization.null.format' = '');
CREATE EXTERNAL TABLE IF NOT EXISTS geo (address STRING, dma INT)
  ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t' LOCATION 'data/geo.tsv'
  TBLPROPERTIES ('serialization.null.format' = '');
CREATE EXTERNAL TABLE IF NOT EXISTS text (line STRING)
  ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t' LOCATION 'data/text.txt'
  TBLPROPERTIES ('serialization.null.format' = '');
CREATE EXTERNAL TABLE IF NOT EXISTS hits (address STRING, section STRING, status STRING, bytes BIGINT)
  ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.RegexSerDe'
  WITH SERDEPROPERTIES ('input.regex' = '^(\\S+) \\S+ \\S+ \\[[^\\]]+\\] "\\S+ /([^/]+)/\\S* [^"]*" (\\d+) (\\d+)$')
  LOCATION 'data/access.log';
