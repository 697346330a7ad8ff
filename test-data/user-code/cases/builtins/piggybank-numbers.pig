-- Piggybank's other functions of numbers and dates.
-- check: approximate
a = LOAD 'data/scores.tsv' AS (k:chararray, name:chararray, n:int);
b = FOREACH a GENERATE org.apache.pig.piggybank.evaluation.math.MAX(n, 8),
    org.apache.pig.piggybank.evaluation.math.MIN(n * 1.5, 8.0),
    org.apache.pig.piggybank.evaluation.math.SIGNUM(n * 1.0),
    org.apache.pig.piggybank.evaluation.math.HYPOT(n * 1.0, 2.0),
    org.apache.pig.piggybank.evaluation.math.ROUND(n / 4.0),
    org.apache.pig.piggybank.evaluation.math.ABS(n),
    org.apache.pig.piggybank.evaluation.math.toRadians(n * 1.0),
    org.apache.pig.piggybank.evaluation.datetime.DiffDate('20200301', '20200227'),
    org.apache.pig.piggybank.evaluation.datetime.truncate.ISOToYear('2020-05-06T07:08:09+02:00'),
    org.apache.pig.piggybank.evaluation.datetime.diff.ISOMonthsBetween('2020-03-31', '2020-01-31'),
    org.apache.pig.piggybank.evaluation.util.apachelogparser.DateExtractor('31/Dec/2019:23:30:00 -0100'),
    org.apache.pig.piggybank.evaluation.util.apachelogparser.HostExtractor(CONCAT('http://WWW.', name, '.org:80/x'));
STORE b INTO 'out/rows';
