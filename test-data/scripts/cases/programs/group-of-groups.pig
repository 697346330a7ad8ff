-- Bags inside bags.
f = LOAD 'data/flights.csv' USING PigStorage(',') AS (year:int, month:int, day:int, carrier:chararray, origin:chararray, dest:chararray, dep:int, arr:int, miles:int, cancelled:int, code:chararray);
f = FOREACH (FILTER f BY miles > 2000) GENERATE carrier, origin, miles;
inner_groups = GROUP f BY (carrier, origin);
outer_groups = GROUP inner_groups BY group.carrier;
DESCRIBE outer_groups;
r = FOREACH outer_groups GENERATE group, COUNT(inner_groups), inner_groups.group;
DUMP r;
back = FOREACH (FOREACH outer_groups GENERATE FLATTEN(inner_groups)) GENERATE FLATTEN(f);
DESCRIBE back;
DUMP back;
