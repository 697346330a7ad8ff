COPY (SELECT symbol, count(DISTINCT day), sum(units) FROM trades('data/trades.tsv') GROUP BY 1)
  TO 'out/result' (FORMAT csv, DELIMITER '\t', HEADER false, QUOTE '');
