a = LOAD 'data/dividends.tsv' AS (m, s, d, amount);
b = FOREACH (LOAD 'data/moods.tsv' AS (word:chararray, score:int)) GENERATE (long)(score / 2) AS n;
j = JOIN a BY amount, b BY n;
DUMP j;
