DEFINE F UPPER();
m = LOAD 'data/moods.tsv' AS (word:chararray, score:int);
a = FOREACH m GENERATE F(word);
DEFINE F SIZE();
b = FOREACH m GENERATE F(word);
DUMP a; DUMP b;
