-- A log parsed by one regular expression, with typed fields after FLATTEN.
logs = LOAD 'data/web.log' USING TextLoader as (line:chararray);
base = FOREACH logs GENERATE FLATTEN(
    REGEX_EXTRACT_ALL(line, '^(\\S+) (\\S+) (\\S+) \\[([\\w:/]+\\s[+\\-]\\d{4})\\] "(.+?)" (\\S+) (\\S+) "([^"]*)" "([^"]*)"')
  ) AS (addr: chararray, logname: chararray, user: chararray, time: chararray, request: chararray,
        status: chararray, bytes: chararray, referrer: chararray, browser: chararray);
ok = FILTER base BY addr IS NOT NULL;
hits = FOREACH ok {
  at = ToDate(time, 'dd/MMM/yyyy:HH:mm:ss Z');
  GENERATE ToString(at, 'yyyy-MM-dd') AS day, GetHour(at) AS hour, (int)status, (long)bytes;
}
r = FOREACH (GROUP hits BY (day, hour)) GENERATE FLATTEN(group), COUNT(hits), SUM(hits.bytes);
DUMP r;
