-- Three stages linked only by their paths, with other spellings of the path.
a = LOAD 'data/edges.txt' USING PigStorage(' ');
STORE a INTO 'out/one' USING BinStorage();
b = LOAD 'out/one' USING BinStorage() AS (s, d);
c = FOREACH (GROUP b BY s) GENERATE group, COUNT(b);
STORE c INTO './tmp/two';
d = LOAD 'tmp/two' AS (s:int, n:int);
e = FILTER d BY n > 1;
STORE e INTO 'out/three';
rmf out/one
