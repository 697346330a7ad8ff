p = LOAD 'data/players.tsv' AS (name:chararray, team:chararray, roles:bag{t:(role:chararray)}, stats:map[]);
r = FOREACH p GENERATE name, (roles, stats#'none'), {}, '', NULL;
DUMP r;
