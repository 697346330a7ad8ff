m = LOAD 'data/moods.tsv' AS (word:chararray, score:int);
SPLIT m INTO a IF score > 0, b OTHERWISE;
STORE a INTO 'tmp/days/01';
STORE b INTO 'tmp/days/02';
exec
all_days = LOAD 'tmp/days' USING PigStorage('\t', '-tagFile') AS (f, w, n);
r = FOREACH all_days GENERATE w, n;
DUMP r;
