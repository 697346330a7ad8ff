e = LOAD 'data/emp.csv' USING PigStorage(',');
one = FILTER e BY $0 == 101;
r = FOREACH e GENERATE $1, (int)$5 * 100 / (int)one.$5;
DUMP r;
