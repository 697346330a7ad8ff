INSERT OVERWRITE DIRECTORY 'out/result' ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t' NULL DEFINED AS ''
SELECT /*+ MAPJOIN(s) */ id, region, item, cost FROM purchases p JOIN stores s ON p.shop = s.shop;
