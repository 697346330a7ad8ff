-- CSVExcelStorage on every line of up to five letters, commas and quotes.
-- check: ordered
a = LOAD 'data/formats/every-quoting.csv' USING org.apache.pig.piggybank.storage.CSVExcelStorage();
b = FOREACH a GENERATE SIZE(TOTUPLE(*)), *;
STORE b INTO 'out/rows' USING PigStorage('|');
