-- Letters counted by splitting on the empty string.
lines = LOAD 'data/story.txt' USING TextLoader AS (line:chararray);
letters = FOREACH lines GENERATE FLATTEN(TOKENIZE(REPLACE(UPPER(line), '', '|'), '|')) AS letter;
vowels = FILTER letters BY letter IN ('A', 'E', 'I', 'O', 'U');
counts = FOREACH (GROUP vowels BY letter) GENERATE group, COUNT($1);
STORE counts INTO 'out/vowels/' USING PigStorage(':');
