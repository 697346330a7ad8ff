dept = LOAD 'data/dept.csv' USING PigStorage(',') AS (dept:int, title:chararray, city:chararray);
lines = FOREACH dept GENERATE CONCAT((chararray)dept, '|', title, '|', (city IS NULL ? '' : city));
STORE lines INTO 'out/lines.gz';
again = LOAD 'out/lines.gz' USING PigStorage('|') AS (dept:long, title, city);
DUMP again;
