-- The number and the total value of each store's purchases.
purchases = LOAD 'purchases.tsv'
    AS (day:chararray, time:chararray, shop:chararray, item:chararray, cost:double, payment:chararray);
by_shop = GROUP purchases BY shop;
sales = FOREACH by_shop GENERATE group AS shop, COUNT(purchases) AS sold, SUM(purchases.cost) AS total;
DUMP sales;
