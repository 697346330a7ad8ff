-- Term weights from a macro with several inner aliases and a scalar.
-- check: approximate
DEFINE tf_idf(docs, id_field, text_field) RETURNS weights {
  tokens = FOREACH $docs GENERATE $id_field, FLATTEN(TOKENIZE($text_field)) AS token;
  totals = FOREACH (GROUP tokens BY ($id_field, token)) GENERATE FLATTEN(group) AS ($id_field, token), COUNT_STAR(tokens) AS total;
  sized = FOREACH (GROUP totals BY $id_field) GENERATE group AS $id_field, FLATTEN(totals.(token, total)) AS (token, total), SUM(totals.total) AS size;
  tfs = FOREACH sized GENERATE $id_field, token, ((double)total / (double)size) AS tf;
  usages = FOREACH (GROUP tfs BY token) GENERATE FLATTEN(tfs) AS ($id_field, token, tf), COUNT_STAR(tfs) AS spread;
  ndocs = FOREACH (GROUP $docs ALL) GENERATE COUNT_STAR($docs) AS n;
  $weights = FOREACH usages {
    idf = LOG((double)ndocs.n / (double)spread);
    GENERATE $id_field, token, tf * idf AS weight;
  };
};
posts = LOAD 'data/posts.json' USING JsonLoader('id:int, user:chararray, text:chararray');
w = tf_idf(posts, 'id', 'text');
DESCRIBE w;
STORE w INTO 'out/w';
