m = LOAD 'data/moods.tsv' AS (word:chararray, score:int);
STORE m INTO './out/m/' USING org.apache.pig.builtin.PigStorage('|');
n = LOAD 'out/m' USING PigStorage('|');
DUMP n;
