INSERT OVERWRITE DIRECTORY 'out/result' ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t' NULL DEFINED AS ''
SELECT shop, count(*), sum(cost), max(cost) FROM purchases GROUP BY shop;
