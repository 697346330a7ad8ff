-- Map lookups, and FLATTEN that keeps players without positions.
-- check: approximate
players = load 'data/players.tsv' as (name:chararray, team:chararray, position:bag{t:(p:chararray)}, bat:map[]);
filled = foreach players generate name, ((position is null or IsEmpty(position)) ? {('none')} : position) as position, bat#'average' as average;
pos = foreach filled generate name, flatten(position) as position, (double)average;
bypos = group pos by position;
r = foreach bypos generate group, COUNT(pos), AVG(pos.average);
dump r;
busy = filter players by bat#'games' > 100 and not (bat#'runs' is null);
rate = foreach busy generate name, bat#'runs' * 1.0 / bat#'games';
dump rate;
