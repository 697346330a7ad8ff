-- Functions and formats of the published piggybank jar that are not built in.
%declare project `printenv PROJECT`
REGISTER '$project/toolkit/target/jars/piggybank.jar';
DEFINE engine org.apache.pig.piggybank.evaluation.util.apachelogparser.SearchEngineExtractor();
DEFINE terms org.apache.pig.piggybank.evaluation.util.apachelogparser.SearchTermExtractor();
DEFINE query org.apache.pig.piggybank.evaluation.util.SearchQuery();
a = LOAD 'data/searches.txt' AS (url:chararray);
b = FOREACH a GENERATE engine(url), terms(url), query(url);
c = LOAD 'data/laps.tsv' AS (team:chararray, lap:int, secs:int);
STORE b INTO 'out/searches';
STORE c INTO 'out/laps' USING org.apache.pig.piggybank.storage.FixedWidthStorer('1-6, 8-9, 11-14');
