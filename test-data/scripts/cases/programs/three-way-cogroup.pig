-- Three inputs in one COGROUP, with keys of different types.
r = LOAD 'data/ratings.tsv' AS (user:int, film:int, stars:int, at:long);
v = LOAD 'data/viewers.txt' USING PigStorage('|') AS (id:long, age:int);
c = LOAD 'data/customers.csv' USING PigStorage(',');
g = COGROUP r BY user OUTER, v BY id INNER, c BY $0;
DESCRIBE g;
s = FOREACH g GENERATE group, COUNT(r), FLATTEN(v.age), FLATTEN((IsEmpty(c) ? {('nobody')} : (bag{tuple(chararray)})c.$1));
DUMP s;
