-- Two reports from one pass over a web server's log: each page's traffic, and the errors of each hour.
log = LOAD 'access.log' USING org.apache.pig.piggybank.storage.apachelog.CombinedLogLoader()
    AS (address:chararray, identity, user, time:chararray, method, page:chararray, protocol,
        status:int, bytes:long, referrer, agent);
SPLIT log INTO served IF status < 400, failed OTHERWISE;

pages = FOREACH (GROUP served BY page) {
    visitors = DISTINCT served.address;
    GENERATE group AS page, COUNT(served) AS hits, COUNT(visitors) AS visitors, SUM(served.bytes) AS bytes;
};
STORE pages INTO 'report/pages' USING PigStorage('\t', '-schema');

errors = FOREACH (GROUP failed BY (SUBSTRING(time, 12, 14), status))
    GENERATE FLATTEN(group) AS (hour, status), COUNT(failed) AS requests;
STORE errors INTO 'report/errors' USING PigStorage('\t', '-schema');
