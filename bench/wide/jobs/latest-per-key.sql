COPY (FROM trades('data/trades.tsv') QUALIFY row_number() OVER (PARTITION BY account ORDER BY day DESC, id) = 1)
  TO 'out/result' (FORMAT csv, DELIMITER '\t', HEADER false, QUOTE '');
