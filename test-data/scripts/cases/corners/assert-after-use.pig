m = LOAD 'data/moods.tsv' AS (word:chararray, score:int);
p = FOREACH m GENERATE word;
ASSERT m BY score > 0, 'late';
DUMP p;
