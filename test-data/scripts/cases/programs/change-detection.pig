-- Rows added, removed and changed between two versions.
old = LOAD 'data/customers.csv' USING PigStorage(',') AS (id:int, first:chararray, last:chararray, age:int, country:chararray);
new = FOREACH (FILTER old BY id != 2) GENERATE (id == 7 ? 8 : id) AS id, first, last, (id == 3 ? age + 1 : age) AS age, country;
j = JOIN old BY id FULL OUTER, new BY id;
r = FOREACH j GENERATE (old::id IS NULL ? new::id : old::id) AS id,
    (old::id IS NULL ? 'added' : (new::id IS NULL ? 'removed' : (old::age != new::age ? 'changed' : 'same'))) AS state;
DUMP r;
c = COGROUP old BY id, new BY id;
d = FOREACH c GENERATE group, SIZE(DIFF(old, new)), SUBTRACT(old, new);
DUMP d;
