sales = LOAD 'sales.tsv' AS (shop:chararray, cost:double);
total = FOREACH (GROUP sales ALL) GENERATE SUM(sales.cost) AS cost;
shares = FOREACH sales GENERATE shop, cost / total.cost AS share;
DESCRIBE shares;
some = LIMIT shares 10;
DUMP some;
