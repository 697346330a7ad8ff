p = LOAD 'data/players.tsv' AS (name:chararray, team:chararray, roles:bag{t:(role:chararray)}, stats:map[]);
m = FOREACH (LOAD 'data/moods.tsv' AS (word:chararray, score:int)) GENERATE word AS name, 1.5f AS weight;
u = UNION ONSCHEMA p, m;
DESCRIBE u;
DUMP u;
