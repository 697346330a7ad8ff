COPY (SELECT id, branch FROM trades('data/trades.tsv')
  LEFT JOIN tsv('data/accounts.tsv', {account: 'INT', branch: 'VARCHAR'}) USING (account))
  TO 'out/result' (FORMAT csv, DELIMITER '\t', HEADER false, QUOTE '');
