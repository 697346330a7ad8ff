-- Shell commands between data flows see the outputs before them.
m = LOAD 'data/moods.tsv' AS (w:chararray, n:int);
STORE m INTO 'stage' USING PigStorage(',');
sh cat stage/part* | sort -r | head -2 > top.csv
top = LOAD 'top.csv' USING PigStorage(',');
DUMP top;
sh bash -c "echo one two"
sh echo 'a;' echo b
