a = LOAD 'data/moods.tsv';
DUMP a -- show
DESCRIBE a ; /* no schema */
