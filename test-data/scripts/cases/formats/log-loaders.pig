-- The log loaders drop the lines that their patterns do not find.
a = LOAD 'data/formats/common.log' USING org.apache.pig.piggybank.storage.apachelog.CommonLogLoader();
b = LOAD 'data/formats/common.log' USING org.apache.pig.piggybank.storage.apachelog.CombinedLogLoader();
c = LOAD 'data/formats/common.log' USING org.apache.pig.piggybank.storage.MyRegExLoader('(\\d) - (a.n|-)(x*)') AS (a:chararray, b:chararray, c:chararray);
d = FOREACH c GENERATE a, (b IS NULL ? 'null' : b), (c IS NULL ? 'null' : c);
STORE a INTO 'out/common';
STORE b INTO 'out/combined';
STORE d INTO 'out/groups';
