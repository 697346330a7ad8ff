p = LOAD 'data/players.tsv' AS (name:chararray, team:chararray, roles:bag{t:(role:chararray)}, stats:map[]);
r = FOREACH p GENERATE team, (SIZE(roles) > 1 ? {('many')} : {('one')});
d = DISTINCT r;
DUMP d;
