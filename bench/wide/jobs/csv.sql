COPY (SELECT column6, sum(column4) FROM read_csv('data/trades.csv', header = false) GROUP BY 1)
  TO 'out/result' (FORMAT csv, DELIMITER '\t', HEADER false, QUOTE '');
