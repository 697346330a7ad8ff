u = LOAD 'data/letters.tsv' USING PigStorage('\t') AS (k:CHARARRAY, b:BAG{t:TUPLE(p:CHARARRAY)}, m:MAP[INT]);
w = FOREACH u GENERATE FLATTEN(b), FLATTEN(KEYSET(m));
g = GROUP w BY ($0, $1);
c = FOREACH g GENERATE $0, COUNT($1);
o = ORDER c BY $0, $1;
STORE o INTO 'out/o' USING PigStorage(',');
