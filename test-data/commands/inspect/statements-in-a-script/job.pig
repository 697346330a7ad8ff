a = LOAD 'in.tsv' AS (name:chararray, n:int);
b = FILTER a BY n > 2;
ILLUSTRATE b;
EXPLAIN b;
