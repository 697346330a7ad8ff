-- Tuples and maps can be tested for equality, with null members equal to each other.
carts = LOAD 'data/expressions/carts.tsv'
    AS (id:int, who:(name:chararray, age:int), items:{t:(sku:chararray, n:int, price:double)}, notes:map[]);
r = FOREACH carts GENERATE id, (who == ('ada', 34) ? 'y' : 'n'), (who != ('ben', null) ? 'y' : 'n'), ((id, who.name) == (4, 'cho') ? 'y' : 'n'),
    (notes == notes ? 'y' : 'n'), (who IN (('ada', 34), ('cho', 51)) ? 'y' : 'n'), (who == ('ada', 34L) ? 'y' : 'n');
STORE r INTO 'out/r';
