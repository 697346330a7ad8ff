-- DEFINE gives built-in functions and formats other names, and can be repeated.
DEFINE Up org.apache.pig.builtin.UPPER();
DEFINE tally COUNT;
DEFINE Reader org.apache.pig.builtin.PigStorage(',');
DEFINE Len org.apache.pig.piggybank.evaluation.string.LENGTH();
cust = LOAD 'data/customers.csv' USING Reader AS (id, first:chararray, last:chararray);
a = FOREACH (GROUP cust BY Up(last)) GENERATE group, tally(cust), Len(group);
DEFINE Up LOWER;
b = FOREACH a GENERATE Up(group), $1..;
STORE b INTO 'out/b' USING org.apache.pig.builtin.PigStorage('\u0001');
