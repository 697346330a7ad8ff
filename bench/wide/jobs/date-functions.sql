COPY (SELECT year(day::DATE), month(day::DATE), sum(units) FROM trades('data/trades.tsv') GROUP BY 1, 2)
  TO 'out/result' (FORMAT csv, DELIMITER '\t', HEADER false, QUOTE '');
