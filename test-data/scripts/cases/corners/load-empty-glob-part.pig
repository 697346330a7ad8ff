m = LOAD 'data/{moods,nothing}.tsv';
DUMP m;
