COPY (SELECT DISTINCT units, price FROM trades('data/trades.tsv'))
  TO 'out/result' (FORMAT csv, DELIMITER '\t', HEADER false, QUOTE '');
