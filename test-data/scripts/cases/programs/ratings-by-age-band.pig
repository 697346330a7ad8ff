-- A chain of conditionals makes age bands.
-- check: approximate
u = load 'data/viewers.txt' using PigStorage('|') as (id, age:int, sex, job, zip);
r = load 'data/ratings.tsv' as (id, film, stars, at);
j = join r by id, u by id using 'replicated';
b = foreach j generate (age < 25 ? 'young' : (age < 45 ? 'middle' : 'old')) as band, sex, stars;
g = group b by (band, sex);
o = foreach g generate flatten(group), AVG(b.stars), MAX(b.stars), SUM(b.stars);
describe o;
dump o;
