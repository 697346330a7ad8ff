-- A Python 3 file imports a module beside it, and returns containers.
REGISTER 'data/lib/laps.py' USING streaming_python AS py;
a = LOAD 'data/laps.tsv' AS (team:chararray, lap:int, secs:int);
b = FOREACH a GENERATE FLATTEN(py.doubled(team, secs)), py.letters(team), py.facts(team, secs)#'fast';
STORE b INTO 'out/rows';
