-- JSON lines.
events = LOAD 'data/events.json' USING JsonLoader('id:long, kind:chararray, ms:int, note:chararray');
by_kind = GROUP events BY kind;
result = FOREACH by_kind GENERATE group, AVG(events.ms);
STORE result INTO 'out/result';
