%declare RE '(\\\\w)(\\\\w)'
%declare SEP '\t'
%declare PCT '50%'
m = LOAD 'data/moods.tsv' USING PigStorage('$SEP') AS (w:chararray, n);
r = FOREACH m GENERATE REGEX_EXTRACT(w, '$RE', 2), '$PCT', n % 2;
DUMP r;
