-- Properties choose the format of a LOAD or STORE that names none, and drop prefixes from stored names.
SET pig.default.load.func 'TextLoader';
SET pig.store.schema.disambiguate false;
lines = LOAD 'data/moods.tsv';
DUMP lines;
emp = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
dept = LOAD 'data/dept.csv' USING PigStorage(',') AS (dept:int, title:chararray, city:chararray);
j = FOREACH (JOIN emp BY dept, dept BY dept) GENERATE name, city;
STORE j INTO 'out/j' USING JsonStorage();
