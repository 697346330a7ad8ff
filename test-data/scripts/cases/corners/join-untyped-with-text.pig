a = LOAD 'data/moods.tsv' AS (word, score);
s = LOAD 'data/story.txt' AS (line:chararray);
w = FOREACH s GENERATE FLATTEN(TOKENIZE(LOWER(line))) AS word;
j = JOIN w BY word LEFT, a BY word USING 'replicated';
r = FOREACH (GROUP j ALL) GENERATE COUNT(j), SUM(j.score);
DUMP r;
