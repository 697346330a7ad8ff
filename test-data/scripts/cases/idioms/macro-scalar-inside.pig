DEFINE share(r, c) RETURNS o {
  g = GROUP $r ALL;
  total = FOREACH g GENERATE SUM($r.$c) AS t;
  $o = FOREACH $r GENERATE $0, (double)$c / total.t;
};
e = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
a = share(e, pay);
b = share(e, bonus);
j = JOIN a BY $0, b BY $0;
DUMP j;
