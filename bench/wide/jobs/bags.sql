COPY (SELECT symbol, day, '{' || string_agg('(' || id || ')', ',' ORDER BY id) || '}' FROM trades('data/trades.tsv') GROUP BY 1, 2)
  TO 'out/result' (FORMAT csv, DELIMITER '\t', HEADER false, QUOTE '');
