f = LOAD 'data/flights.csv' USING PigStorage(',');
n = FILTER f BY $0 != 'Year' AND $6 > 15;
p = FOREACH n GENERATE (int)$1 AS month, (chararray)$4 AS origin, (float)$6 AS delay;
r = FOREACH (GROUP p BY origin) GENERATE group, ROUND_TO(AVG(p.delay), 2), MAX(p.delay);
DUMP r;
