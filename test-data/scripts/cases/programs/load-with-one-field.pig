-- AS without parentheses, and a whole line as one tuple's fields.
a = LOAD 'data/story.txt' AS line;
b = LOAD 'data/story.txt' USING PigStorage('\n') AS line:chararray;
DESCRIBE a; DESCRIBE b;
c = FOREACH b GENERATE FLATTEN(STRSPLIT(line, ' ', 3));
DESCRIBE c;
d = FOREACH c GENERATE $0, $2;
DUMP d;
e = FOREACH (GROUP a ALL) GENERATE COUNT(a), COUNT_STAR(a);
DUMP e;
