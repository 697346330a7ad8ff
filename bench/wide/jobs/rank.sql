COPY (SELECT rank() OVER (ORDER BY price DESC), id FROM trades('data/trades.tsv'))
  TO 'out/result' (FORMAT csv, DELIMITER '\t', HEADER false, QUOTE '');
