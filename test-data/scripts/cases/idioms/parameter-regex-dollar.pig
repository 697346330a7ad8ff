m = LOAD 'data/moods.tsv' AS (word:chararray, score:int);
f = FILTER m BY word MATCHES '^.*d$' OR word MATCHES '.*e$|x';
r = FOREACH f GENERATE REPLACE(word, '(.)d$', '$1'), CONCAT('$', word);
DUMP r;
