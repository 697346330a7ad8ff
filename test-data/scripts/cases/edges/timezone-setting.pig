SET pig.datetime.default.tz '+05:30';
e = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
r = FOREACH (FILTER e BY id < 103) GENERATE ToDate(hired, 'yyyy-MM-dd'), ToUnixTime(ToDate(hired)), (datetime)ToDate(0L);
DUMP r;
