-- What each nested operator makes of a null bag.
carts = LOAD 'data/expressions/carts.tsv'
    AS (id:int, who:(name:chararray, age:int), items:{t:(sku:chararray, n:int, price:double)}, notes:map[]);
holes = FOREACH carts GENERATE id, (id != 1 ? items : null) AS items;
r = FOREACH holes {
  f = FILTER items BY n > 0;
  d = DISTINCT items;
  o = ORDER items BY n;
  l = LIMIT items 5;
  e = FOREACH items GENERATE n + 1;
  GENERATE id, f, d, o, l, e, items.n;
};
STORE r INTO 'out/r';
