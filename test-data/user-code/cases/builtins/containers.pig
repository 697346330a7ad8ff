-- Container functions on untyped, null and single values.
DEFINE seeded RANDOM('7');
a = LOAD 'data/parts.tsv' AS (name:chararray, metal, n:int, price:double, m:map[]);
b = FOREACH a GENERATE DIFF(name, 'nut'), KEYSET(m), VALUELIST(m), TOBAG(name, n), SIZE(TOBAG(*)), ARITY(*), CONCAT(metal, '-', name), ROUND_TO(price, 1), ROUND(n), seeded();
c = FOREACH a GENERATE FLATTEN(RollupDimensions(name, (chararray) metal));
STORE b INTO 'out/rows';
STORE c INTO 'out/rollup';
