fs -put data/moods.tsv .;
copyFromLocal data/dept.csv d.csv
m = LOAD 'moods.tsv';
DUMP m;
cat d.csv;
