-- Grunt's own file commands, with a change of folder.
mkdir work
cp data/dept.csv work/a.csv
copyFromLocal data/dept.csv work/b.csv;
mv work/b.csv work/c.csv
cd work
both = LOAD '*.csv' USING PigStorage(',');
STORE both INTO '../out/both';
cat c.csv
cd ..
fs -cat data/moods.tsv
sh echo done with 'two words'
