-- check: ordered
moods = LOAD 'data/moods.tsv' AS (word:chararray, score:int);
sorted = ORDER moods BY score DESC;
numbered = RANK sorted;
middle = FILTER numbered BY rank_sorted > 1 AND rank_sorted < 4;
DUMP middle;
