-- As an argument, * stands for every field of the row.
ragged = LOAD 'data/expressions/ragged.tsv';
r = FOREACH ragged GENERATE TOTUPLE(*), TOBAG($1..), SIZE(TOTUPLE(*)), TOTUPLE($0..$1), TOTUPLE('k', *);
STORE r INTO 'out/r';
