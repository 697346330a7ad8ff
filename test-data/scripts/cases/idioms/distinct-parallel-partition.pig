m = LOAD 'data/moods.tsv' AS (word:chararray, score:int);
u = DISTINCT m PARTITION BY org.apache.hadoop.mapreduce.lib.partition.HashPartitioner PARALLEL 2;
g = GROUP m BY word PARTITION BY org.apache.hadoop.mapreduce.lib.partition.HashPartitioner PARALLEL 2;
DUMP u;
