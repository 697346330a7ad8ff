-- Delimiters and patterns passed through parameters keep their escapes.
-- args: -p "TAB=\t" -p 'PATTERN=\\d+5.*'
%default CTRL '\\u0001'
%declare BAR "|"
v = LOAD 'data/viewers.txt' USING PigStorage('$BAR') AS (id:int, age:chararray, sex);
f = FILTER v BY age MATCHES '$PATTERN' OR id < 3;
STORE f INTO 'out/tab' USING PigStorage('$TAB');
STORE f INTO 'out/ctrl' USING PigStorage('$CTRL');
