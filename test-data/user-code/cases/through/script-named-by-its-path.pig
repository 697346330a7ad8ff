-- A script is found by the relative path that the command gives.
a = LOAD 'data/scores.tsv' AS (k:chararray, name:chararray, n:int);
b = STREAM a THROUGH `awk -f data/lib/second.awk`;
STORE b INTO 'out/rows';
