-- Settings of every form, and nothing after quit is run.
SET mapred.map.tasks.speculative.execution false
set pig.exec.nocombiner true;
SET mapreduce.map.java.opts '-Xmx1024m -Dx=y';
set mapred.child.java.opts -Xmx2048m
set my.note 'a b'
set my.note;
set io.sort.mb=10;
set debug off
moods = LOAD 'data/moods.tsv';;
DUMP moods ;
quit;
DUMP moods;
