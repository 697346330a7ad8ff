posts = LOAD 'data/posts.json' USING JsonLoader('id:long, user:chararray, text:chararray');
words = FOREACH posts GENERATE user, FLATTEN(TOKENIZE(text)) AS word;
tags = FILTER words BY word MATCHES '#\\w+' OR STARTSWITH(word, '@');
clean = FOREACH tags GENERATE LOWER(SUBSTRING(word, 1, (int)SIZE(word))) AS tag, user;
counted = FOREACH (GROUP clean BY tag) { users = DISTINCT clean.user; GENERATE group, COUNT(clean), COUNT(users); };
DUMP counted;
