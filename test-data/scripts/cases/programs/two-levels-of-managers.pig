emp = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
bosses = FOREACH emp GENERATE id, name, boss;
tops = FOREACH emp GENERATE id, name;
one = JOIN emp BY boss, bosses BY id;
two = JOIN one BY bosses::boss LEFT OUTER, tops BY id;
chain = FOREACH two GENERATE one::emp::name, one::bosses::name, tops::name, SPRINTF('%s earns %,d', emp::name, pay);
DUMP chain;
