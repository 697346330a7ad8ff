COPY (SELECT account, sum(price * units), max(price * units) FROM tsv('data/trades.tsv',
  {id: 'BIGINT', account: 'INT', day: 'VARCHAR', symbol: 'VARCHAR', units: 'INT', price: 'DECIMAL(9,2)'}) GROUP BY 1)
  TO 'out/result' (FORMAT csv, DELIMITER '\t', HEADER false, QUOTE '');
