INSERT OVERWRITE DIRECTORY 'out/result' ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t' NULL DEFINED AS ''
SELECT dma, count(*) FROM users u JOIN clicks c ON u.name = c.name JOIN geo g ON u.address = g.address
WHERE value > 0 GROUP BY dma;
