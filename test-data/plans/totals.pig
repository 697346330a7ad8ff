sales = LOAD 'sales.tsv' AS (shop:chararray, cost:double);
large = FILTER sales BY cost > 100 AND shop != 'Boise';
by_shop = GROUP large BY shop;
totals = FOREACH by_shop GENERATE group, SUM(large.cost);
STORE totals INTO 'totals';
