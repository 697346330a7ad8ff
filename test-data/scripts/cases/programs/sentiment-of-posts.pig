-- Words of JSON posts scored against a dictionary.
-- check: approximate
posts = LOAD 'data/posts.json' USING JsonLoader('id:int, user:chararray, text:chararray, likes:int, tags:{(tag:chararray)}');
tokens = foreach posts generate id, text, FLATTEN(TOKENIZE(LOWER(text))) As word;
dictionary = load 'data/moods.tsv' using PigStorage('\t') AS(word:chararray,rating:int);
rated = join tokens by word left outer, dictionary by word using 'replicated';
scores = foreach rated generate tokens::id as id,tokens::text as text, dictionary::rating as rate;
means = foreach (group scores by (id,text)) generate group, AVG(scores.rate) as score;
happy = filter means by score>=0;
dump happy;
tags = foreach posts generate user, flatten(tags);
store tags into 'out/tags' using JsonStorage();
