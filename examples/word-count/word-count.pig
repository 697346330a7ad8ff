-- The commonest words of a text.
%default input text.txt
lines = LOAD '$input' USING TextLoader() AS (line:chararray);
words = FOREACH lines GENERATE FLATTEN(TOKENIZE(LOWER(line), ' .,')) AS word;
by_word = GROUP (FILTER words BY word IS NOT NULL) BY word;
counts = FOREACH by_word GENERATE group AS word, COUNT($1) AS times;
ranked = ORDER counts BY times DESC, word;
top = LIMIT ranked 3;
DUMP top;
