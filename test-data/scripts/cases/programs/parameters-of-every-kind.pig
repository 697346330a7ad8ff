-- A parameter file with a command, nested values, and a schema held in a parameter.
-- args: -m data/lib/sales.params -param out=out/report -p month=02
%declare SCHEMA 'id:int, day:chararray, customer:int, item:chararray, qty:int, price:double'
%DECLARE prefix '$year-$month';
%default reducers 3
%declare upper `echo $label | tr a-z A-Z`
SET default_parallel $reducers
SET job.name 'sales of $prefix';
rmf $out
sales = LOAD '$input' USING PigStorage('$sep') AS ($SCHEMA);
chosen = FILTER sales BY STARTSWITH(day, '$prefix') AND qty * price > $min_total;
r = FOREACH chosen GENERATE id, '$upper', CONCAT('\$', (chararray)price);
STORE r INTO '${out}_$month';
