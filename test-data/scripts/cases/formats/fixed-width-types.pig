-- FixedWidthLoader counts characters, and parses strictly.
a = LOAD 'data/formats/fixed.txt' USING org.apache.pig.piggybank.storage.FixedWidthLoader('-3, 5-7, 9-13, 15-17, 18-', 'USE_HEADER', 'i:int, d:double, b:boolean, s:chararray, t:datetime');
STORE a INTO 'out/rows';
