-- The large purchases of each store, as a job for a cluster.
rmf hdfs://warehouse/reports/large
purchases = LOAD 'hdfs://warehouse/purchases' AS (day, time, shop:chararray, item, cost);
large = FILTER purchases BY cost > 300;
by_shop = GROUP large BY shop;
totals = FOREACH by_shop GENERATE group AS shop, SUM(large.cost) AS total;
STORE totals INTO 'hdfs://warehouse/reports/large';
