-- In a simple pattern a dot matches a line end; in one that needs Java's engine it does not.
trips = LOAD 'data/expressions/trips.tsv' AS (id:int, rider:chararray);
lines = FOREACH trips GENERATE CONCAT(rider, '\nx') AS s;
r = FOREACH lines GENERATE (s MATCHES 'a.*' ? 1 : 0), (s MATCHES '[^b].*x' ? 1 : 0), (s MATCHES '\\w.*' ? 1 : 0), (s MATCHES '^a.*' ? 1 : 0), (s MATCHES 'a.*|b.*' ? 1 : 0);
DUMP r;
