CREATE MACRO tsv(file, names) AS TABLE
  FROM read_csv(file, delim = '\t', header = false, quote = '', escape = '', auto_detect = false, columns = names);
CREATE MACRO trades(file) AS TABLE FROM tsv(file,
  {id: 'BIGINT', account: 'INT', day: 'VARCHAR', symbol: 'VARCHAR', units: 'INT', price: 'DOUBLE'});
