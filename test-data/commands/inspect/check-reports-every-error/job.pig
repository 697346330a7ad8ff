sales = LOAD 'missing.tsv' AS (shop:chararray, cost:double);
large = FILTER sales BY cots > 100.0;
names = FOREACH large GENERATE shop;
upper = FOREACH sales GENERATE UPER(shop);
STORE names INTO 'names';
STORE upper INTO 'upper';
