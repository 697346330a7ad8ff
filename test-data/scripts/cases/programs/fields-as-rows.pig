dept = LOAD 'data/dept.csv' USING PigStorage(',') AS (dept:int, title:chararray, city:chararray);
long_form = FOREACH dept GENERATE dept, FLATTEN(TOBAG(TOTUPLE('title', title), TOTUPLE('city', city))) AS (field, value);
wide = FOREACH (GROUP long_form BY dept) { t = FILTER long_form BY field == 'title'; c = FILTER long_form BY field == 'city'; GENERATE group, FLATTEN(t.value) AS title, FLATTEN(c.value) AS city; };
DUMP wide;
