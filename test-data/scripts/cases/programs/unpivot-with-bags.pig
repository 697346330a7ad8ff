-- Rows from columns.
f = LOAD 'data/flights.csv' USING PigStorage(',') AS (year:int, month:int, day:int, carrier:chararray, origin:chararray, dest:chararray, dep:int, arr:int, miles:int, cancelled:int, code:chararray);
f = FILTER f BY cancelled == 0;
long_form = FOREACH f GENERATE carrier, FLATTEN(TOBAG(TOTUPLE('dep', dep), TOTUPLE('arr', arr))) AS (kind, minutes);
r = FOREACH (GROUP long_form BY (carrier, kind)) GENERATE FLATTEN(group), MAX(long_form.minutes), SUM(long_form.minutes);
DESCRIBE r;
DUMP r;
