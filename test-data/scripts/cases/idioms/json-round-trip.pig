p = LOAD 'data/posts.json' USING JsonLoader('id:int, user:chararray, text:chararray, likes:int, tags:{(tag:chararray)}');
g = FOREACH (GROUP p BY user) GENERATE group AS user, p.(id, likes) AS posts;
STORE g INTO 'tmp/g' USING JsonStorage();
exec
h = LOAD 'tmp/g' USING JsonLoader();
DESCRIBE h;
r = FOREACH h GENERATE user, SUM(posts.likes);
DUMP r;
