p = LOAD 'data/players.tsv' AS (name:chararray, team:chararray, roles:bag{t:(role:chararray)}, stats:map[]);
g = GROUP p BY stats#'runs';
r = FOREACH g GENERATE group, COUNT(p);
DESCRIBE r;
DUMP r;
