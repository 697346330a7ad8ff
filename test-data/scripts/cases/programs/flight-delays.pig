-- The header and NA become null; a nested block gives the share of late flights.
-- check: approximate
flights = LOAD 'data/flights.csv' USING PigStorage(',') AS (year:int, month:int, day:int, carrier:chararray, origin:chararray, dest:chararray, dep:int, arr:int, miles:int, cancelled:int, code:chararray);
flights = FILTER flights BY year IS NOT NULL;
months = GROUP flights BY (year, month);
late = FOREACH months {
	delayed = FILTER flights BY (dep >= 15); -- a quarter of an hour
	carriers = DISTINCT flights.carrier;
	share = (float) COUNT(delayed) / COUNT(flights);
	GENERATE group, COUNT(flights) AS tot, COUNT(delayed) AS del, share AS frac, COUNT(carriers);
};
STORE late INTO 'out/late' USING PigStorage(',');
