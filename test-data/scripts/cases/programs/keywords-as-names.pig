-- Words that are keywords elsewhere, used as aliases and columns.
rank = LOAD 'data/dividends.tsv' AS (cube:chararray, in:chararray, end:chararray, rank:double);
set = FILTER rank BY rank > 0.1;
ls = FOREACH set GENERATE in, end AS date, rank AS count, cube AS value;
data = ORDER ls BY count DESC;
DUMP data;
