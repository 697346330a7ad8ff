DEFINE Nothing com.example.Missing('x');
m = LOAD 'data/moods.tsv' AS (word:chararray, score:int);
DUMP m;
