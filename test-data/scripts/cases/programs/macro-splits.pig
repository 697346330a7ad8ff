-- A macro whose results come from SPLIT, called on its own output.
define halve (in_rel, col, cut) returns low, high {
    split $in_rel into $low if ($col < $cut), $high otherwise;
}
emp = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
a, b = halve(emp, pay, 4000);
a, c = halve(a, 'pay', 2250.5);
store a into 'out/a'; store b into 'out/b'; store c into 'out/c';
