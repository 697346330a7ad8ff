-- Output compressed through properties and by its name, then read back.
SET output.compression.enabled true;
SET output.compression.codec org.apache.hadoop.io.compress.GzipCodec;
dept = LOAD 'data/dept.csv' USING PigStorage(',') AS (dept:int, title:chararray, city:chararray);
STORE dept INTO 'out/packed';
exec;
back = LOAD 'out/packed/*.gz';
DUMP back;
