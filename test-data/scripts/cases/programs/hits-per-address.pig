log = LOAD 'data/web.log' USING PigStorage(' ') AS (ip:chararray, a, b, time:chararray, zone, method:chararray, url:chararray, protocol, status:int, bytes:long);
g = GROUP log BY ip;
r = FOREACH g { ok = FILTER log BY status < 400; urls = DISTINCT ok.url; GENERATE group, COUNT(urls), SUM(ok.bytes), AVG(log.bytes), MAX(log.time); }
DUMP r;
