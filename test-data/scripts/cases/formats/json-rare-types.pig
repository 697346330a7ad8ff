-- Datetimes, big numbers and maps, read and written.
a = LOAD 'data/formats/rare.json' USING JsonLoader('t:datetime, n:biginteger, x:bigdecimal, m:map[], k:map[int]');
STORE a INTO 'out/rows';
STORE a INTO 'out/json' USING JsonStorage();
