-- Conditions, key lists and positions passed to macros as text, and a macro used before its definition.
%declare LEAST 2
sales = LOAD 'data/sales.csv' USING PigStorage(',') AS (id:int, day:chararray, customer:int, item:chararray, qty:int, price:double, paid:chararray);
big = keep(sales, 'qty >= $LEAST AND paid == \'card\'');
by_two = count_by(big, '(item, paid)');
by_position = count_by(sales, $3);
DEFINE keep(rel, test) RETURNS kept { $kept = FILTER $rel BY $test; };
DEFINE count_by(rel, key) RETURNS counts {
  g = GROUP $rel BY $key;
  $counts = FOREACH g GENERATE FLATTEN(group), COUNT($rel);
};
DUMP by_two;
DUMP by_position;
