INSERT OVERWRITE DIRECTORY 'out/result' ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t' NULL DEFINED AS ''
SELECT section, status, count(section), sum(bytes) FROM hits GROUP BY section, status;
