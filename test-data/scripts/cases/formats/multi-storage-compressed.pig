-- With compression, the names of MultiStorage's folders end in the suffix too.
a = LOAD 'data/formats/items.tsv' AS (id:int, name:chararray, kind:chararray, price:double);
STORE a INTO 'out/kind' USING org.apache.pig.piggybank.storage.MultiStorage('out/kind', '2', 'gz');
