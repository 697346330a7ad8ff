%declare DAY `echo 2030-02-01`
%declare Q "'pen'"
%declare UP `bash -c "echo $DAY | cut -c1-7"`
s = LOAD 'data/sales.csv' USING PigStorage(',') AS (id:int, day:chararray, customer:int, item:chararray, qty:int, price:double, paid:chararray);
f = FILTER s BY day == '$DAY' OR (item == $Q AND STARTSWITH(day, '$UP'));
DUMP f;
