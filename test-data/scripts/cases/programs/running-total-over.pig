-- Piggybank's window functions under DEFINE.
DEFINE Over org.apache.pig.piggybank.evaluation.Over('long');
DEFINE Stitch org.apache.pig.piggybank.evaluation.Stitch;
sales = LOAD 'data/sales.csv' USING PigStorage(',') AS (id:int, day:chararray, customer:int, item:chararray, qty:int, price:double, paid:chararray);
slim = FOREACH sales GENERATE item, id, qty;
r = FOREACH (GROUP slim BY item) {
  s = ORDER slim BY id;
  GENERATE FLATTEN(Stitch(s, Over(s.qty, 'sum(int)')));
};
DUMP r;
