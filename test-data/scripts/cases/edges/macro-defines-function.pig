DEFINE keep(r, path) RETURNS void {
  DEFINE Bar PigStorage('|');
  STORE $r INTO '$path' USING Bar;
};
m = LOAD 'data/moods.tsv' AS (word:chararray, score:int);
keep(m, 'out/m');
