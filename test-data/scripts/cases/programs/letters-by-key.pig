data = LOAD 'data/letters.tsv' USING PigStorage('\t') AS (letter:chararray, others:bag{t:(other:chararray)}, counts:map[int]);
entries = FOREACH data GENERATE letter, FLATTEN(counts) AS (key:chararray, n:int);
totals = FOREACH (GROUP entries BY key) GENERATE group, MIN(entries.n), MAX(entries.n), SUM(entries.n);
STORE totals INTO 'out/totals' USING PigStorage(',');
