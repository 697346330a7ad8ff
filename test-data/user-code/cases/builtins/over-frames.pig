-- The frames and functions of Over at the edges of a bag.
-- check: approximate
DEFINE Over org.apache.pig.piggybank.evaluation.Over();
DEFINE Stitch org.apache.pig.piggybank.evaluation.Stitch();
a = LOAD 'data/laps.tsv' AS (team:chararray, lap:int, secs:int);
b = FOREACH (GROUP a BY team) {
    s = ORDER a BY lap;
    GENERATE FLATTEN(Stitch(s, Over(s.secs, 'avg(int)', 1, 0), Over(s.secs, 'max(int)', 0, -1), Over(s.secs, 'count', 2, 1), Over(s.secs, 'first_value', 1, 0),
        Over(s.secs, 'last_value', -1, -1), Over(s.secs, 'ntile', -1, -1, 3), Over(s.secs, 'cume_dist', -1, -1, 0), Over(s.secs, 'lag')));
};
STORE b INTO 'out/rows';
