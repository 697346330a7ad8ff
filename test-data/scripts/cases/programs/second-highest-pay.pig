-- The second highest salary, by DISTINCT and two sorts, and again by RANK.
emp = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
pays = DISTINCT (FOREACH emp GENERATE pay);
two = LIMIT (ORDER pays BY pay DESC) 2;
second = LIMIT (ORDER two BY pay) 1;
who = FILTER emp BY pay == second.pay;
STORE who INTO 'out/by-limit';
ranked = RANK emp BY pay DESC DENSE;
who = FILTER ranked BY $0 == 2;
STORE who INTO 'out/by-rank';
