e = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
g = GROUP e BY dept;
r = FOREACH g { o = ORDER e BY hired; GENERATE group, BagToString(o.name, '>'), FLATTEN(BagToTuple(o.id)); };
DUMP r;
