-- Words with the numbers of their lines.
-- check: ordered-bags
lines = LOAD 'data/story.txt' USING TextLoader() AS (line:chararray);
numbered = RANK lines;
words = FOREACH numbered GENERATE rank_lines AS n, FLATTEN(TOKENIZE(LOWER(line), ' ,.;?"()*')) AS word;
index = FOREACH (GROUP words BY word) { ns = DISTINCT words.n; sorted = ORDER ns BY n DESC; GENERATE group, sorted, COUNT(ns) AS spread; };
common = FILTER index BY spread > 1;
STORE common INTO 'out/index';
