-- Backslashes are doubled in a pattern, and a Unicode escape names any character.
trips = LOAD 'data/expressions/trips.tsv'
    AS (id:int, rider:chararray, zone:chararray, km:double, minutes:int, fare:float, shared:boolean, day:datetime);
r = FOREACH trips GENERATE id, (rider MATCHES '\\w+' ? 1 : 0), (rider MATCHES 'D\u00e9e' ? 1 : 0), ((chararray)km MATCHES '\\d+\\.5' ? 1 : 0),
    (zone MATCHES '.*th' ? 1 : 0), (zone MATCHES 'no.*' ? 1 : 0), (zone MATCHES '.*ou.*|east' ? 1 : 0), CONCAT(rider, '\'s \\ trip'), SIZE('\t\n\u0001');
STORE r INTO 'out/r';
