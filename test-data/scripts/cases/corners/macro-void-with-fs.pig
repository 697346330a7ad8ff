DEFINE keep(r, path) RETURNS void { d = DISTINCT $r; STORE d INTO '$path'; };
m = LOAD 'data/moods.tsv' AS (word:chararray, score:int);
keep(m, 'out/a');
keep(m, 'out/b');
