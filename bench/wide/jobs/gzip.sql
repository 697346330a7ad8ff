COPY (SELECT symbol, sum(units) FROM trades('data/trades.tsv.gz') GROUP BY 1)
  TO 'out/result' (FORMAT csv, DELIMITER '\t', HEADER false, QUOTE '');
