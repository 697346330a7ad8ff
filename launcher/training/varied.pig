-- A second training run, for what the first one leaves out.
%default LEAST 1
sales = LOAD 'sales.tsv' AS (shop:chararray, item:chararray, units:long, cost:double);
lines = LOAD 'sales.tsv' USING TextLoader() AS (line:chararray);
words = FOREACH lines GENERATE FLATTEN(TOKENIZE(LOWER(line))) AS word,
    FLATTEN(REGEX_EXTRACT_ALL(line, '(\\S+)\\s(.*)')) AS (first:chararray, rest:chararray);
SPLIT sales INTO many IF units > $LEAST AND cost IS NOT NULL, few OTHERWISE;
both = UNION many, few;
tagged = JOIN both BY shop LEFT OUTER, words BY first USING 'replicated';
by_item = GROUP tagged BY (shop, item);
extremes = FOREACH by_item {
  kinds = DISTINCT tagged.word;
  GENERATE FLATTEN(group), COUNT(kinds), MAX(tagged.cost), MIN(tagged.word), AVG(tagged.units);
};
STORE extremes INTO '$output/extremes' USING PigStorage(',');
by_shop = GROUP sales BY shop;
best = FOREACH by_shop {
  dearest = ORDER sales BY cost DESC, item;
  top = LIMIT dearest 2;
  GENERATE FLATTEN(top.(shop, cost)), (SUM(sales.units) > 2 ? 'many' : 'few');
};
STORE best INTO '$output/best';
bags = COGROUP many BY shop, few BY shop;
STORE bags INTO '$output/bags';
