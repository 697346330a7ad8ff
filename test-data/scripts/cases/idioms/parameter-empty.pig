%default SUFFIX ''
%declare EXTRA "AND n > 2"
m = LOAD 'data/moods$SUFFIX.tsv' AS (w, n:int);
f = FILTER m BY n > 0 $EXTRA;
DUMP f;
