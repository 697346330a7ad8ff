-- args: -param in=data/sales.csv -param from=2030-02-01 -param pattern=p.* -param n=-1.5
s = LOAD '$in' USING PigStorage(',') AS (id:int, day:chararray, c, item:chararray);
f = FILTER s BY day >= '$from' AND item MATCHES '$pattern' AND id > $n;
DUMP f;
