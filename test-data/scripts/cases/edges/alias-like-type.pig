text = LOAD 'data/moods.tsv' AS (date:chararray, count:int);
data = FOREACH text GENERATE date, count AS sum;
result = FILTER data BY sum > 0;
final = ORDER result BY sum;
dump final;
