DEFINE CSVLoader org.apache.pig.piggybank.storage.CSVLoader();
DEFINE Out org.apache.pig.piggybank.storage.CSVExcelStorage(',', 'NO_MULTILINE', 'UNIX', 'WRITE_OUTPUT_HEADER');
f = LOAD 'data/films.csv' USING CSVLoader AS (id:int, title:chararray, genres:chararray);
f = FILTER f BY id IS NOT NULL;
STORE f INTO 'out/f' USING Out;
