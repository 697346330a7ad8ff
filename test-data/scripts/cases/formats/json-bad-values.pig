-- Values of the wrong type, and lines that are cut or too long.
a = LOAD 'data/formats/bad-values.json' USING JsonLoader('i:int, s:chararray');
STORE a INTO 'out/rows';
