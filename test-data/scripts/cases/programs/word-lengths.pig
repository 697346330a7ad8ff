lines = load 'data/story.txt' as (line);
words = foreach lines generate flatten(TOKENIZE((chararray)line, ' ,."?')) as word;
sized = foreach words generate SIZE(word) as size, word;
grouped = group sized by size;
result = foreach grouped generate $0, COUNT($1), MIN($1.word);
dump result;
