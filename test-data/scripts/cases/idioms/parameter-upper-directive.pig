%DECLARE a 1
%DEFAULT b '2';
  %declare c $a$b
m = LOAD 'data/moods.tsv' AS (word:chararray, score:int);
r = FOREACH (LIMIT m 1) GENERATE $a, $b, '$c';
DUMP r;
