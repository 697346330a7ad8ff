%default N 2 -- how many
%default W 'good' /* which */
m = LOAD 'data/moods.tsv' AS (word:chararray, score:int);
f = FILTER m BY score > $N AND word == '$W';
DUMP f;
