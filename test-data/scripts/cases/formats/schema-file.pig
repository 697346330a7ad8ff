-- The schema file that Pig writes.
a = LOAD 'data/formats/items.tsv' AS (id:int, name:chararray, kind:chararray, price:double);
b = FOREACH a GENERATE id, 1L AS one, TOTUPLE(name, price) AS t:(n:chararray, p:double), TOBAG(id) AS b:{(i:int)}, TOMAP('k', id) AS m, ToDate(0L) AS d, true AS f;
STORE b INTO 'saved' USING PigStorage(',', '-schema');
exec;
cp saved/.pig_schema schema.txt;
cp saved/.pig_header header.txt;
c = LOAD 'schema.txt,header.txt' USING TextLoader();
STORE c INTO 'out/files';
