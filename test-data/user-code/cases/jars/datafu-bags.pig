-- The bag functions of the published DataFu jar.
-- AppendToBag changes its argument, which in Pig the other columns would see, so it gets a copy.
%declare project `printenv PROJECT`
REGISTER '$project/toolkit/target/jars/datafu-pig.jar';
DEFINE AppendToBag datafu.pig.bags.AppendToBag();
DEFINE PrependToBag datafu.pig.bags.PrependToBag();
DEFINE BagConcat datafu.pig.bags.BagConcat();
DEFINE BagSplit datafu.pig.bags.BagSplit();
DEFINE CountEach datafu.pig.bags.CountEach('flatten');
DEFINE DistinctBy datafu.pig.bags.DistinctBy('1');
DEFINE Enumerate datafu.pig.bags.Enumerate('1');
DEFINE ReverseEnumerate datafu.pig.bags.ReverseEnumerate();
DEFINE FirstTupleFromBag datafu.pig.bags.FirstTupleFromBag();
DEFINE UnorderedPairs datafu.pig.bags.UnorderedPairs();
DEFINE BagGroup datafu.pig.bags.BagGroup();
DEFINE EmptyBagToNull datafu.pig.bags.EmptyBagToNull();
DEFINE SetUnion datafu.pig.sets.SetUnion();
DEFINE SetIntersect datafu.pig.sets.SetIntersect();
DEFINE SetDifference datafu.pig.sets.SetDifference();
a = LOAD 'data/bags.tsv' AS (id:int, x:{t:(n:int)}, y:{t:(n:int)});
b = FOREACH a GENERATE id, AppendToBag(BagConcat(x, y), TOTUPLE(id)) AS appended, PrependToBag(x, TOTUPLE(id)) AS prepended, BagConcat(x, y) AS both,
    BagSplit(2, x) AS split_up, CountEach(x) AS counts, Enumerate(x) AS numbered, ReverseEnumerate(x) AS backward;
c = FOREACH a GENERATE id, FirstTupleFromBag(x, null) AS first, UnorderedPairs(x) AS pairs, EmptyBagToNull(x) AS filled,
    SetUnion(x, y) AS either, SetIntersect(x, y) AS shared, SetDifference(x, y) AS only;
laps = LOAD 'data/laps.tsv' AS (team:chararray, lap:int, secs:int);
d = FOREACH (GROUP laps ALL) {
    sorted = ORDER laps BY secs, team, lap;
    GENERATE DistinctBy(sorted) AS fastest, BagGroup(laps, laps.team) AS teams;
};
DESCRIBE b;
STORE b INTO 'out/changed';
STORE c INTO 'out/sets';
STORE d INTO 'out/laps';
