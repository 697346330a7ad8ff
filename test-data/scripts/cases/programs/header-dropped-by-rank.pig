-- RANK numbers the lines so that the header can be dropped.
raw = LOAD 'data/films.csv' USING PigStorage(',');
numbered = RANK raw;
body = FILTER numbered BY $0 > 1;
films = FOREACH body GENERATE $1 AS id, $2 AS title;
STORE films INTO 'out/by-rank';
other = FILTER raw BY $0 != 'filmId';
rest = FOREACH other GENERATE $1 ..;
STORE rest INTO 'out/by-value';
