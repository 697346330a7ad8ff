f = LOAD 'data/flights.csv' USING PigStorage(',');
f = FILTER f BY $0 neq 'Year';
g = GROUP f BY $3;
r = FOREACH g { c = FILTER f BY $9 == 1; late = FILTER f BY (int)$7 > 30; GENERATE group, COUNT(c), COUNT(late) * 100 / COUNT(f), SUM(f.$8); };
DUMP r;
