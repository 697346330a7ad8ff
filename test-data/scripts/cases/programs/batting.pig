players = LOAD 'data/players.tsv' AS (name:chararray, team:chararray, roles:bag{t:(role:chararray)}, stats:map[]);
rated = FOREACH players GENERATE name, team, (double)stats#'average' AS average, stats#'runs' / (float)stats#'games' AS per_game, FLATTEN((roles IS NULL OR IsEmpty(roles) ? {('none')} : roles)) AS role;
by_role = GROUP rated BY role;
best = FOREACH by_role GENERATE group, MAX(rated.average), MIN(rated.per_game);
DUMP best;
