sales = LOAD 'sales/*.gz' AS (shop, cost:double);
shops = LOAD 'shops.csv' USING PigStorage(',') AS (name, city, state);
joined = JOIN sales BY shop, shops BY name;
cities = FOREACH (GROUP joined BY city) GENERATE group, SUM(joined.cost);
states = FOREACH (GROUP joined BY state) GENERATE group, MAX(joined.cost);
rmf reports;
STORE cities INTO 'reports/cities';
STORE states INTO 'reports/states';
