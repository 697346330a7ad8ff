-- Names without types neither pad nor trim what a FLATTEN or a range gives.
trips = LOAD 'data/expressions/trips.tsv' AS (id:int, rider:chararray, zone:chararray);
zones = FILTER trips BY zone IS NOT NULL;
one = FOREACH zones GENERATE FLATTEN(STRSPLIT(zone, 'o')) AS part, id;
two = FOREACH zones GENERATE id, FLATTEN(STRSPLIT(zone, 'o')) AS (a, b);
ragged = LOAD 'data/expressions/ragged.tsv';
named = FOREACH ragged GENERATE * AS (a, b);
STORE one INTO 'out/one';
STORE two INTO 'out/two';
STORE named INTO 'out/named';
