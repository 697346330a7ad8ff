-- INPUT and OUTPUT name files, and STDERR and CACHE are taken.
DEFINE backward `sort -r rows.txt >sorted.txt` INPUT('rows.txt' USING PigStreaming(',')) OUTPUT('sorted.txt' USING PigStreaming(',')) STDERR('logs' LIMIT 10);
a = LOAD 'data/scores.tsv' AS (k:chararray, name:chararray, n:int);
b = STREAM a THROUGH backward AS (k, name, n:int);
STORE b INTO 'out/rows';
