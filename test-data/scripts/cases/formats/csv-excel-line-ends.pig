-- WINDOWS and UNIX change the line ends inside fields, and containers are written as Java prints them.
-- check: ordered
a = LOAD 'data/formats/items.tsv' AS (id:int, name:chararray, kind:chararray, price:double);
b = FOREACH a GENERATE id, CONCAT(name, '\n\nx\r\ny') AS text, TOTUPLE(id, kind) AS t, TOMAP('k', id) AS m, TOBAG(id) AS b, price;
STORE b INTO 'out/windows' USING org.apache.pig.piggybank.storage.CSVExcelStorage(';', 'YES_MULTILINE', 'WINDOWS', 'WRITE_OUTPUT_HEADER');
STORE b INTO 'out/unix' USING org.apache.pig.piggybank.storage.CSVExcelStorage(',', 'NO_MULTILINE', 'UNIX');
c = FOREACH (JOIN a BY id, b BY id) GENERATE a::id, text, a::id + 1;
d = FILTER c BY id == 2;
STORE d INTO 'out/names' USING org.apache.pig.piggybank.storage.CSVExcelStorage('\t', 'NO_MULTILINE', 'NOCHANGE', 'WRITE_OUTPUT_HEADER');
e = FILTER a BY id > 9;
STORE e INTO 'out/none' USING org.apache.pig.piggybank.storage.CSVExcelStorage(',', 'NO_MULTILINE', 'NOCHANGE', 'WRITE_OUTPUT_HEADER');
