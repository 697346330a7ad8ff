-- A closed range over rows of any width is padded with nulls; an open one takes what there is.
ragged = LOAD 'data/expressions/ragged.tsv';
closed = FOREACH ragged GENERATE $1..$3, 'end';
head = FOREACH ragged GENERATE ..$1;
tail = FOREACH ragged GENERATE $2.., $0;
DESCRIBE closed; DESCRIBE tail;
STORE closed INTO 'out/closed';
STORE head INTO 'out/head';
STORE tail INTO 'out/tail';
