e = LOAD 'data/emp.csv' USING PigStorage(',');
l = LIMIT e 3;
DUMP l;
STORE l INTO 'out/l';
