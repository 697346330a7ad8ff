-- Line ends inside quotes, text after a quote, a blank line and a quote that is never closed.
-- check: ordered
a = LOAD 'data/formats/long-records.csv' USING org.apache.pig.piggybank.storage.CSVExcelStorage(',', 'YES_MULTILINE') AS (id:chararray, s:chararray, t:chararray);
b = FOREACH a GENERATE id, REPLACE(REPLACE(s, '\n', '<lf>'), '\r', '<cr>'), REPLACE(t, '\n', '<lf>'), (t IS NULL ? 1 : 0);
STORE b INTO 'out/rows';
