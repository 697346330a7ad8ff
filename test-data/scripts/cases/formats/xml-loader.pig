-- XMLLoader gives each element of a name as one row, without its line ends.
a = LOAD 'data/formats/books.xml' USING org.apache.pig.piggybank.storage.XMLLoader('book') AS (x:chararray);
STORE a INTO 'out/rows';
