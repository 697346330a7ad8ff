u = LOAD 'data/letters.tsv' AS (k:CHARARRAY, b:BAG{t:(p:CHARARRAY)}, m:MAP[]);
w = FOREACH u GENERATE FLATTEN(m) AS word;
g = GROUP w BY word;
c = FOREACH g GENERATE group, COUNT(w);
DUMP c;
