l = LOAD 'data/web.log' USING TextLoader AS (line:chararray);
p = FOREACH l GENERATE FLATTEN((tuple(chararray,chararray,int))REGEX_EXTRACT_ALL(line, '^(\\S+) .*"\\w+ (\\S+) [^"]*" (\\d+) .*')) AS (ip:chararray, url:chararray, status:int);
g = GROUP p BY status;
r = FOREACH g { u = DISTINCT p.ip; GENERATE group, COUNT(u); }
DUMP r;
