COPY (SELECT kind, avg(ms) FROM read_json('data/events.json', columns = {kind: 'VARCHAR', ms: 'INT'}) GROUP BY 1)
  TO 'out/result' (FORMAT csv, DELIMITER '\t', HEADER false, QUOTE '');
