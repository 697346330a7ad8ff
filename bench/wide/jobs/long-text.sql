COPY (SELECT id, length(note), upper(note[:30]), replace(note, 'order', 'parcel')
  FROM tsv('data/notes.tsv', {id: 'INT', note: 'VARCHAR'}) WHERE contains(note, 'sent late'))
  TO 'out/result' (FORMAT csv, DELIMITER '\t', HEADER false, QUOTE '');
