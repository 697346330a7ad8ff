story = LOAD 'data/story.txt' USING TextLoader AS (line:chararray);
lines = RANK story;
words = FOREACH lines GENERATE $0 AS line, FLATTEN(STRSPLITTOBAG(LOWER(REPLACE(line, '[^A-Za-z ]', '')), ' +')) AS word:chararray;
long_words = FILTER words BY SIZE(word) > 3;
initials = GROUP long_words BY SUBSTRING(word, 0, 1);
result = FOREACH initials GENERATE group, MIN(long_words.line), AVG(long_words.line), MAX(long_words.word);
DUMP result;
