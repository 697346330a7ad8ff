-- Several keywords of CASE and RANK are also legal names.
spans = LOAD 'data/expressions/trips.tsv' AS (start:int, when:chararray, in:chararray, rank:double, end:int);
r = FOREACH spans GENERATE end - start AS else, (CASE WHEN rank > 5.0 THEN when ELSE in END) AS then;
STORE r INTO 'out/r';
