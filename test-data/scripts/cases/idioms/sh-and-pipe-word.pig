sh ls data/lib
sh wc -l data/moods.tsv;
fs -cat data/moods.tsv
fs -test -e data/moods.tsv
