%declare OP FILTER
%declare PAR 'PARALLEL 2'
m = LOAD 'data/moods.tsv' AS (word:chararray, score:int);
f = $OP m BY score > 0;
d = DISTINCT f $PAR;
DUMP d;
