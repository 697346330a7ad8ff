DEFINE Rev org.apache.pig.piggybank.evaluation.string.Reverse();
DEFINE Up UPPER;
m = LOAD 'data/moods.tsv' AS (word:chararray, score:int);
r = FOREACH m GENERATE Up(Rev(word));
DUMP r;
