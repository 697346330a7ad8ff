-- With YES_MULTILINE an open quote takes in the next lines.
-- check: ordered
a = LOAD 'data/formats/every-quoting-multiline.csv' USING org.apache.pig.piggybank.storage.CSVExcelStorage(',', 'YES_MULTILINE');
b = FOREACH a GENERATE SIZE(TOTUPLE(*)), *;
STORE b INTO 'out/rows' USING PigStorage('|');
