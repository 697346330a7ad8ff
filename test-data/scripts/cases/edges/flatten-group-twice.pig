m = LOAD 'data/moods.tsv' AS (word:chararray, score:int);
g = GROUP m BY word;
r = FOREACH g GENERATE FLATTEN(m), FLATTEN(m.score);
DUMP r;
