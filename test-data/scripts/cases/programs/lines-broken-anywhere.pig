-- Generated scripts put each word on a line, and no spaces where none are needed.
a =LOAD'data/moods.tsv'AS(w:chararray,n:int); b = FILTER a BY(n>0)OR(w=='bad');
c = FOREACH
  b
  GENERATE
    w
    , n*-1 AS
      m /* it's negated; */
;
g =GROUP c BY(m>0?'up':'down');d =FOREACH g{x=c.w;GENERATE group,x;};
STORE
  d
INTO
  'out/d'
;
