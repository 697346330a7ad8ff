m = LOAD 'data/moods.tsv' AS (word:chararray, score:int);
p = FILTER m BY score > 0;
ASSERT p BY score > 0;
ASSERT p BY SIZE(word) == 4, 'four letters';
g = GROUP p ALL;
DESCRIBE g;
j = JOIN p BY word, m BY word;
DESCRIBE j;
DUMP j;
