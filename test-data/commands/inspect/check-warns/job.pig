sales = LOAD 'missing.tsv' AS (shop, cost, n:int);
large = FILTER sales BY cost > 80 AND (int) cost != 90 AND n > 1;
sorted = ORDER large BY cost, n;
SPLIT sorted INTO few IF n < 5, many IF n > 5;
few = LIMIT large 10;
STORE few INTO 'few';
STORE many INTO 'many';
