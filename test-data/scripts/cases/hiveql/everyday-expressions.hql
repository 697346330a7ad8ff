-- Mixed types and nulls in the functions that most queries use.
CREATE TABLE g (id INT, name STRING, area STRING, acres DECIMAL(6,2), joined DATE, mentor INT) ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t';
LOAD DATA LOCAL INPATH 'data/hiveql/growers.tsv' INTO TABLE g;
CREATE TABLE c (id INT, grower INT, fruit STRING, n INT, kg DOUBLE) ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t';
LOAD DATA LOCAL INPATH 'data/hiveql/crates.tsv' INTO TABLE c;
SELECT id, round(acres / 3, 2), acres * 100 / 7, floor(acres), ceil(-acres), CAST(acres AS INT), concat(acres, '%'), acres > 80, acres IN (80, 15.75), -acres, abs(acres), acres % 7, id % 0, greatest(acres, 100), coalesce(acres, 0), format_number(acres, 1) FROM g;
SELECT id, joined > '2021-03-01', date_format(joined, 'yyyy-MM'), joined + INTERVAL '1' MONTH, substr(joined, 1, 7), datediff('2022-01-01', joined), extract(year FROM joined), unix_timestamp(joined), CAST(joined AS STRING), to_date(from_unixtime(id * 86400)), trunc(joined, 'YEAR') FROM g;
SELECT id, kg % 2, round(kg * n, 1), CAST(kg AS DECIMAL(3,1)), n / 0, kg = 0.5, n BETWEEN 2 AND 4.5, map('a', n)['a'], split(fruit, '')[1], regexp_replace(fruit, '[aeiou]', ''), fruit LIKE '_i%', lpad(n, 3, '0'), nvl(n, 'none'), CASE n WHEN 4 THEN 'four' END, locate(NULL, fruit), size(split(NULL, ',')), sort_array(array(n, id)), str_to_map('a=1;b=2', ';', '='), named_struct('k', kg, 'l', array(n)) FROM c;
