-- Inline operators in every place that takes a relation.
STORE (FILTER (LOAD 'data/moods.tsv' AS (w, n:int)) BY n > 0) INTO 'out/positive';
a = (LOAD 'data/moods.tsv' AS (w, n:int));
b = (FOREACH a GENERATE n * 2 AS n);
c = LIMIT (ORDER (FOREACH (GROUP b ALL) GENERATE FLATTEN(b)) BY n DESC PARALLEL 2) 1;
DUMP c;
SPLIT (DISTINCT b) INTO x IF n > 0, y IF n < 0;
DUMP y;
kept = STORE x INTO 'out/x';
