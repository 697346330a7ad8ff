-- Positions after a join and a group of relations without schemas.
a = LOAD 'data/dividends.tsv';
b = LOAD 'data/daily.tsv';
c = JOIN a BY ($1, $2), b BY ($1, $2);
d = FOREACH c GENERATE $1, $3, $10;
DUMP d;
e = GROUP b BY $1;
f = FOREACH e GENERATE $0, MAX($1.$4), COUNT($1), MIN(b.$7);
DUMP f;
x = CROSS a, f;
y = FILTER x BY $1 == $4;
STORE y INTO 'out/y';
