-- An array of plain values in place of a bag.
a = LOAD 'data/formats/lists.json' USING JsonLoader('id:int, tags:{(t:chararray)}');
STORE a INTO 'out/rows';
