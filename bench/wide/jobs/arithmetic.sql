COPY (SELECT id, price * units, CASE WHEN units > 250 THEN price / 3 ELSE -price END FROM trades('data/trades.tsv'))
  TO 'out/result' (FORMAT csv, DELIMITER '\t', HEADER false, QUOTE '');
