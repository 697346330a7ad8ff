COPY (SELECT day::DATE, avg(price) FROM trades('data/trades.tsv') GROUP BY 1)
  TO 'out/result' (FORMAT csv, DELIMITER '\t', HEADER false, QUOTE '');
