-- Course exercises that clear their output and copy it afterwards.
fs -rm -f -r output;
u = LOAD 'data/letters.tsv' USING PigStorage('\t')
    AS (letter:CHARARRAY,
        small:BAG{t: TUPLE(p:CHARARRAY)},
        codes:MAP[]);
sizes = FOREACH u GENERATE letter, COUNT(small), SIZE(codes);
sizes = ORDER sizes BY $0, $1, $2;
STORE sizes INTO 'output' USING PigStorage(',');
fs -mkdir out
fs -get output/ out
pairs = FOREACH u GENERATE FLATTEN(small), FLATTEN(KEYSET(codes));
g = GROUP pairs BY ($0, $1);
n = FOREACH g GENERATE group, COUNT($1);
STORE n INTO 'out/pairs';
keys = FOREACH u GENERATE FLATTEN(codes);
c = FOREACH (GROUP keys BY $0) GENERATE $0, COUNT(keys);
DUMP c;
