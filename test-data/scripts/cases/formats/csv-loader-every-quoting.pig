-- CSVLoader on every line of up to six letters, commas and quotes whose quotes enclose
-- whole fields, or are left open at its end.
-- check: ordered
a = LOAD 'data/formats/every-quoting.csv' USING org.apache.pig.piggybank.storage.CSVLoader();
b = FOREACH a GENERATE SIZE(TOTUPLE(*)), *;
STORE b INTO 'out/rows' USING PigStorage('|');
