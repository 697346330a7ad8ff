-- Positions, splitting and replacing in text with accents and a surrogate pair.
a = LOAD 'data/texts.tsv' AS (id:int, s:chararray);
b = FOREACH a GENERATE id, SUBSTRING(s, 1, 4), INDEXOF(s, 'x', 3), STRSPLIT(s, '[ a]', 3), REPLACE(s, '(\\w)(\\W)', '$2$1'), REGEX_EXTRACT(s, '^(\\S*) (.*)$', 2),
    REGEX_EXTRACT_ALL(s, '(.*?)(a?)([^a]*)'), TOKENIZE(s, 'ú '), REPLACE(s, '(', ''), REPLACE(s, 'a', '$3'), SIZE(STRSPLIT(TRIM(s), ' +'));
STORE b INTO 'out/rows';
