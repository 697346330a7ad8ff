-- A table updated in place through a temporary folder.
fs -mkdir -p out
fs -cp data/moods.tsv out/table
t = LOAD 'out/table' AS (w:chararray, n:int);
t = FOREACH t GENERATE w, n + 1;
STORE t INTO 'out/table_new';
fs -rm -r -skipTrash out/table
fs -mv out/table_new out/table
DUMP t;
