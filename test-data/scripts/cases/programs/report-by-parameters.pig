-- args: -param_file data/lib/sales.params -p column=item
SET job.name 'sales of $year by $column';
%default OUT 'out/$year/$column'
rmf $OUT
sales = LOAD '$input' USING PigStorage('$sep') AS (id:int, day:chararray, customer:int, item:chararray, qty:int, price:double);
big = FILTER sales BY qty * price >= $min_total AND day MATCHES '$year-.*';
report = FOREACH (GROUP big BY $column) GENERATE group AS $column, '$label' AS label, COUNT(big) AS n;
STORE report INTO '$OUT' USING org.apache.pig.piggybank.storage.CSVExcelStorage(',', 'YES_MULTILINE', 'UNIX', 'WRITE_OUTPUT_HEADER');
