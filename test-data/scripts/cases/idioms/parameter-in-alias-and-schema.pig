%default kind 'mood'
%default SCHEMA 'w:chararray, n:int'
%default Loader 'PigStorage(\'\\\\t\')'
${kind}s = LOAD 'data/${kind}s.tsv' AS ($SCHEMA);
top_$kind = FILTER ${kind}s BY n > 0;
DUMP top_mood;
