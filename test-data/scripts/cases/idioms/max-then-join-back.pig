r = LOAD 'data/daily.tsv' USING PigStorage('\t');
p = FOREACH r GENERATE $1 AS symbol, $2 AS day, $7 AS volume;
g = GROUP p BY (symbol);
m = FOREACH g GENERATE group as grp, MAX(p.volume) as top;
j = JOIN m by ($0, top), p by (symbol, volume);
f = FOREACH j GENERATE $0, $3, $1;
DUMP f;
