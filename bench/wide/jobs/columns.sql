COPY (SELECT column00, column02, column33, column48
  FROM read_csv('data/survey.tsv', delim = '\t', header = false, quote = '', all_varchar = true)
  WHERE column47::INT > 800 AND column20 <> 'the')
  TO 'out/result' (FORMAT csv, DELIMITER '\t', HEADER false, QUOTE '');
