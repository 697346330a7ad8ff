a = LOAD 'data/ratings.tsv';
a = FILTER a BY $0 == 1;
g = GROUP a BY $2 ..;
DUMP g;
