-- String functions on long text.
notes = LOAD 'data/notes.tsv' AS (id:int, note:chararray);
found = FILTER notes BY INDEXOF(note, 'sent late', 0) >= 0;
result = FOREACH found GENERATE id, SIZE(note), UPPER(SUBSTRING(note, 0, 30)), REPLACE(note, 'order', 'parcel');
STORE result INTO 'out/result';
