d = LOAD 'data/dept.csv' USING PigStorage(',') AS (dept:int, title:chararray, city:chararray);
c = CUBE (FILTER d BY dept == 10) BY ROLLUP(city), CUBE(title);
DESCRIBE c;
DUMP c;
