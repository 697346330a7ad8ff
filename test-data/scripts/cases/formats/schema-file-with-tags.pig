-- A file tag adds a column to a stored schema, which is also found from a part's own path.
a = LOAD 'data/formats/described' USING PigStorage(',', '-tagFile');
DESCRIBE a;
b = LOAD 'data/formats/described/part*' USING PigStorage(',', '-tagPath -schema');
DESCRIBE b;
c = LOAD 'data/formats/described/part-0' USING PigStorage(',') AS (x:long, y);
DESCRIBE c;
STORE a INTO 'out/tagged';
STORE c INTO 'out/renamed';
