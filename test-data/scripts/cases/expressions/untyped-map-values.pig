-- Values of an untyped map are cast by use, whether they were read or built.
carts = LOAD 'data/expressions/carts.tsv'
    AS (id:int, who:(name:chararray, age:int), items:{t:(sku:chararray, n:int, price:double)}, notes:map[]);
built = FOREACH carts GENERATE id, notes, TOMAP('n', id, 's', who.name, 'w', who) AS m;
r = FOREACH built GENERATE id, (int)notes#'points', (chararray)notes#'points', notes#'points' * 1.0, m#'n' + 1, (chararray)m#'n', (double)m#'n',
    UPPER((chararray)m#'s'), m#'w', (notes#'gift' == 'yes' ? 1 : 0);
STORE r INTO 'out/r';
