-- Piggybank's other functions of text.
a = LOAD 'data/texts.tsv' AS (id:int, s:chararray);
b = FOREACH a GENERATE id, org.apache.pig.piggybank.evaluation.string.HashFNV(s),
    org.apache.pig.piggybank.evaluation.string.HashFNV(s, 7),
    org.apache.pig.piggybank.evaluation.string.RegexMatch(s, '.*a.*'),
    org.apache.pig.piggybank.evaluation.string.Stuff(s, 1, 2, '--'),
    org.apache.pig.piggybank.evaluation.string.REPLACE_MULTI(s, ['an'#'AN']),
    org.apache.pig.piggybank.evaluation.string.Split(s, ' '),
    org.apache.pig.piggybank.evaluation.string.LASTINDEXOF(s, 'a'),
    org.apache.pig.piggybank.evaluation.IsDouble(s),
    org.apache.pig.piggybank.evaluation.IsNumeric(s),
    org.apache.pig.piggybank.evaluation.decode.Decode(id, 1, 'one', 2, 'two', 'more'),
    org.apache.pig.piggybank.evaluation.decode.Bin(id, 'low', 2, 'middle', 4, 'high'),
    org.apache.pig.piggybank.evaluation.decode.BinCond((id > 3 ? true : false), 'late', 'early'),
    org.apache.pig.piggybank.evaluation.xml.XPath(s, 'a/b/@k'),
    org.apache.pig.piggybank.evaluation.xml.XPathAll(s, 'a/b');
STORE b INTO 'out/rows';
