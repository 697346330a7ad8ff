-- A command that gets no rows is not started.
a = LOAD 'data/scores.tsv' AS (k:chararray, name:chararray, n:int);
b = STREAM (FILTER a BY n > 1000) THROUGH `wc -l`;
STORE b INTO 'out/rows';
