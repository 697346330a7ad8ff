-- JsonLoader converts between numbers, reads any scalar as text, and gives nulls for a line that is no object.
a = LOAD 'data/formats/values.json' USING JsonLoader('i:int, l:long, f:float, d:double, s:chararray, b:boolean, r:bytearray');
STORE a INTO 'out/rows';
