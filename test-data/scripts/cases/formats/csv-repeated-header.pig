-- Each file's header is skipped, and so is a copy of it further down.
a = LOAD 'data/formats/months' USING org.apache.pig.piggybank.storage.CSVExcelStorage(',', 'NO_MULTILINE', 'UNIX', 'SKIP_INPUT_HEADER');
b = LOAD 'data/formats/months' USING org.apache.pig.piggybank.storage.FixedWidthLoader('1, 3-', 'SKIP_HEADER');
DESCRIBE b;
STORE a INTO 'out/csv';
STORE b INTO 'out/fixed';
