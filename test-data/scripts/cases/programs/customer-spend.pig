-- Spend for each customer, with those who bought nothing.
-- check: approximate
sales = LOAD 'data/sales.csv' USING PigStorage(',') AS (id:int, day:chararray, customer:int, item:chararray, qty:int, price:double, paid:chararray);
cust = LOAD 'data/customers.csv' USING PigStorage(',') AS (id:int, first:chararray, last:chararray, age:int, country:chararray);
spend = FOREACH (GROUP sales BY customer) {
    amounts = FOREACH sales GENERATE qty * price AS amount;
    GENERATE group, SUM(amounts.amount) AS total, MAX(sales.day) AS latest;
};
j = JOIN cust BY id LEFT, spend BY group;
r = FOREACH j GENERATE CONCAT(first, ' ', UPPER(last)), (total IS NULL ? 0.0 : total), latest,
    (CASE WHEN age < 30 THEN 'young' WHEN age < 60 THEN 'middle' ELSE 'old' END) AS band;
DUMP r;
