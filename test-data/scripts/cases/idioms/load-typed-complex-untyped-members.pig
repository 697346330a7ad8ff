p = LOAD 'data/players.tsv' AS (name, team, roles:{()}, stats:[]);
r = FOREACH p GENERATE name, FLATTEN(roles) AS role, stats#'games' * 2;
g = GROUP r BY role;
c = FOREACH g GENERATE group, COUNT(r), SUM(r.$2);
DUMP c;
