-- The training run of pigpipe: it touches what most scripts need.
sales = LOAD 'sales.tsv' USING PigStorage('\t') AS (shop:chararray, item, units:int, cost:double);
dear = FILTER sales BY cost > 1.5 AND item != 'tea';
priced = FOREACH dear GENERATE UPPER(shop) AS shop, item, cost * units AS total;
by_shop = GROUP priced BY shop;
totals = FOREACH by_shop GENERATE group AS shop, COUNT(priced) AS sold, SUM(priced.total) AS total;
joined = JOIN priced BY shop, totals BY shop;
kinds = DISTINCT joined;
STORE kinds INTO '$output';
ranked = ORDER totals BY total DESC;
best = LIMIT ranked 2;
DUMP best;
