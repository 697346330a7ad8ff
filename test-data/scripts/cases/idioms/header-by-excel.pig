f = LOAD 'data/flights.csv' USING org.apache.pig.piggybank.storage.CSVExcelStorage(',', 'NO_MULTILINE', 'UNIX', 'SKIP_INPUT_HEADER');
p = FOREACH f GENERATE (int)$1 AS month, (int)$9 AS cancelled, (chararray)$10 AS code;
c = FILTER p BY cancelled == 1 AND code == 'B';
g = GROUP c BY month;
r = FOREACH g GENERATE group, COUNT(c.cancelled);
DUMP r;
