o = LOAD 'data/moods.tsv' AS (chararray, int); DESCRIBE o; p = FOREACH o GENERATE val_1; DUMP p;
