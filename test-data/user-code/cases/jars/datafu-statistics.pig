-- Statistics, hashes and utilities of the published DataFu jar.
-- check: approximate
%declare project `printenv PROJECT`
REGISTER '$project/toolkit/target/jars/datafu-pig.jar';
DEFINE Median datafu.pig.stats.Median();
DEFINE Quantile datafu.pig.stats.Quantile('0.0', '0.5', '1.0');
DEFINE StreamingMedian datafu.pig.stats.StreamingMedian();
DEFINE VAR datafu.pig.stats.VAR();
DEFINE Entropy datafu.pig.stats.entropy.Entropy();
DEFINE MD5 datafu.pig.hash.MD5();
DEFINE SHA datafu.pig.hash.SHA('256');
DEFINE HaversineDistInMiles datafu.pig.geo.HaversineDistInMiles();
DEFINE Coalesce datafu.pig.util.Coalesce();
DEFINE InUDF datafu.pig.util.InUDF();
DEFINE BoolToInt datafu.pig.util.BoolToInt();
DEFINE TransposeTupleToBag datafu.pig.util.TransposeTupleToBag();
DEFINE Sessionize datafu.pig.sessions.Sessionize('10s');
a = LOAD 'data/laps.tsv' AS (team:chararray, lap:int, secs:int);
b = FOREACH (GROUP a BY team) {
    sorted = ORDER a BY secs;
    GENERATE group, Median(sorted.secs) AS median, Quantile(sorted.secs) AS quantiles, StreamingMedian(a.secs) AS rough, Entropy(sorted.secs) AS entropy;
};
c = FOREACH (GROUP a BY team) GENERATE group, VAR(a.secs);
d = FOREACH a GENERATE MD5(team) AS md5, SHA(team) AS sha, HaversineDistInMiles(1.0 * lap, 1.0 * secs, 0.0, 0.0) AS miles,
    Coalesce(10 / (lap - 1), secs) AS known, BoolToInt(InUDF(team, 'red', 'green')) AS warm, TransposeTupleToBag(lap, secs) AS pairs;
times = FOREACH a GENERATE (long) (secs * 1000) AS time, team;
e = FOREACH (GROUP times ALL) {
    sorted = ORDER times BY time;
    GENERATE COUNT(Sessionize(sorted));
};
STORE b INTO 'out/middles';
STORE c INTO 'out/variances';
STORE d INTO 'out/rows';
STORE e INTO 'out/visits';
