m = FILTER (LOAD 'data/moods.tsv' AS (word:chararray, score:int)) BY score > 9;
r = RANK m;
s = RANK m BY score;
DUMP r;
DUMP s;
