sales = LOAD 'data/sales.csv' USING PigStorage(',') AS (id:int, day:chararray, customer:int, item:chararray, qty:int, price:double, paid:chararray);
priced = FOREACH sales GENERATE SUBSTRING(day, 0, 7) AS month, qty * price AS amount;
monthly = FOREACH (GROUP priced BY month) GENERATE group AS month, SUM(priced.amount) AS revenue;
numbered = RANK monthly BY month;
previous = FOREACH numbered GENERATE rank_monthly + 1 AS n, revenue;
paired = JOIN numbered BY rank_monthly LEFT OUTER, previous BY n;
growth = FOREACH paired GENERATE month, numbered::revenue, ROUND_TO((numbered::revenue - previous::revenue) / previous::revenue * 100, 1) AS percent;
STORE growth INTO 'out/growth' USING PigStorage(',');
