sales = LOAD 'data/sales.csv' USING PigStorage(',') AS (id:int, day:chararray, customer:int, item:chararray, qty:int, price:double, paid:chararray);
per_item = FOREACH (GROUP sales BY (customer, item)) GENERATE group.customer AS customer, group.item AS item, SUM(sales.qty) AS qty;
baskets = FOREACH (GROUP per_item BY customer) GENERATE group AS customer, TOMAP(per_item.(item, qty)) AS basket;
pens = FOREACH baskets GENERATE customer, basket#'pen', SIZE(basket);
DUMP pens;
STORE baskets INTO 'out/baskets';
