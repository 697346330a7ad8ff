-- The commonest words, cleaned with regular expressions.
-- check: ordered
A = load './data/story.txt';
B = foreach A generate flatten(TOKENIZE(LOWER((chararray)$0))) as word;
B = foreach B generate REPLACE(word, '[^a-z]', '') as word;
C = filter B by word matches '\\w+' and SIZE(word) > 2;
D = group C by word;
E = foreach D generate COUNT(C), group;
F = order E by $0 desc, $1;
G = limit F 6;
dump G
