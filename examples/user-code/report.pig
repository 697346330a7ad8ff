-- A jar, a Python file and a streamed program in one script.
REGISTER prices.jar;
REGISTER 'names.py' USING streaming_python AS names;
DEFINE bars `awk -f bars.awk` SHIP('bars.awk');

sales = LOAD 'sales.tsv' AS (shop:chararray, price:double);
cents = FOREACH sales GENERATE names.initials(shop), Prices.cents(price) AS cents;
totals = FOREACH (GROUP cents BY initials) GENERATE group, SUM(cents.cents);
drawn = STREAM totals THROUGH bars AS (shop:chararray, cents:long, bar:chararray);
DUMP drawn;
