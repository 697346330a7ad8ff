m = LOAD 'data/moods.tsv/' USING PigStorage ( '\t' ) AS ( word : chararray , score : int ) ;
n = LOAD 'data/moods.tsv, data/moods.tsv';
DUMP m;
DUMP n;
