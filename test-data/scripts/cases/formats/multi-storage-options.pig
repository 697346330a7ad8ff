-- MultiStorage with a null key, two keys and keys left out.
a = LOAD 'data/formats/items.tsv' AS (id:int, name:chararray, kind:chararray, price:double);
STORE a INTO 'out/kind' USING org.apache.pig.piggybank.storage.MultiStorage('out/kind', '2');
STORE a INTO 'out/two' USING org.apache.pig.piggybank.storage.MultiStorage('out/two', '2,0', 'none', ',', 'true');
