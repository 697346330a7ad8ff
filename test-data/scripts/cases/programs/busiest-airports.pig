-- Departures and arrivals together, and the top two of each month by TOP.
raw = LOAD 'data/flights.csv' USING org.apache.pig.piggybank.storage.CSVExcelStorage(',', 'NO_MULTILINE', 'UNIX', 'SKIP_INPUT_HEADER');
f = FOREACH raw GENERATE (int)$1 AS m, (chararray)$4 AS s, (chararray)$5 AS d, (int)$8 AS miles;
outs = FOREACH (GROUP f BY (m, s)) GENERATE FLATTEN(group) AS (m, airport), SUM(f.miles) AS n;
ins = FOREACH (GROUP f BY (m, d)) GENERATE FLATTEN(group) AS (m, airport), SUM(f.miles) AS n;
both = UNION outs, ins;
total = FOREACH (GROUP both BY (m, airport)) GENERATE FLATTEN(group), SUM(both.n) AS n;
top = FOREACH (GROUP total BY m) {
  result = TOP(2, 2, total);
  GENERATE FLATTEN(result);
}
DUMP top;
