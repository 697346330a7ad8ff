posts = LOAD 'data/posts.json' USING JsonLoader('id:int, user:chararray, text:chararray, likes:int, tags:{(tag:chararray)}');
r = FOREACH posts GENERATE id, COUNT(tags), (IsEmpty(tags) ? 'untagged' : BagToString(tags, '+')), LAST_INDEX_OF(text, ' '), EqualsIgnoreCase(user, 'ANA');
DUMP r;
