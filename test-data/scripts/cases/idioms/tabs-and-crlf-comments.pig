a = LOAD 'data/moods.tsv'	AS (w:chararray, -- the word
  n:int /* its score; signed */ );
--b = FILTER a BY n > 0;
/* DUMP a; */ DUMP a; -- done
