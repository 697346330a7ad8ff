%default MIN 3;
%declare NAME 'good';
%default path 'data/moods.tsv';
m = LOAD '$path' AS (w:chararray, n:int);
f = FILTER m BY w == '$NAME';
g = FILTER f BY n >= $MIN;
DUMP g;
