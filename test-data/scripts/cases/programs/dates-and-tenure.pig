-- Dates parsed, compared, subtracted and grouped.
emp = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
e = FOREACH emp GENERATE name, ToDate(hired, 'yyyy-MM-dd') AS (hired:datetime);
recent = FILTER e BY hired >= ToDate('2015-01-01') AND GetMonth(hired) != 1;
r = FOREACH recent GENERATE name, DaysBetween(ToDate('2020-01-01T00:00:00Z'), hired), ToString(AddDuration(hired, 'P1M'), 'EEE, d MMM yy');
DUMP r;
years = FOREACH (GROUP e BY GetYear(hired)) GENERATE group, MIN(e.hired);
DUMP years;
