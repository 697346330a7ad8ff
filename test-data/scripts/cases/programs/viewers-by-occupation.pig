viewers = LOAD 'data/viewers.txt' USING PigStorage('|') AS (id, age:int, sex, occupation, zip);
SPLIT viewers INTO men IF sex == 'M', women IF sex eq 'F';
m = FOREACH (GROUP men BY occupation) GENERATE group AS occupation, COUNT(men) AS n;
w = FOREACH (GROUP women BY occupation) GENERATE group AS occupation, COUNT(women) AS n;
both = JOIN m BY occupation FULL OUTER, w BY occupation;
table = FOREACH both GENERATE (m::occupation IS NOT NULL ? m::occupation : w::occupation), (m::n IS NULL ? 0 : m::n), (w::n IS NULL ? 0L : w::n);
DUMP table;
