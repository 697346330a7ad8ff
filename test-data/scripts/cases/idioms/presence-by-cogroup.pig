-- Semi and anti joins as Pig Latin writes them, with null keys, two keys and keys of two types.
raw = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int);
staff = FOREACH raw GENERATE id, name, job, boss;
chiefs = FOREACH raw GENERATE (long) boss AS id, job;

by_id = COGROUP staff BY id, chiefs BY id;
leaves = FILTER by_id BY IsEmpty(chiefs);
workers = FOREACH leaves GENERATE FLATTEN(staff.(name, id));
STORE workers INTO 'out/workers';

by_boss = COGROUP raw BY id, staff BY boss;
unled = FILTER by_boss BY SIZE(raw) == 0;
heads = FOREACH unled GENERATE FLATTEN(staff);
DESCRIBE heads;
STORE heads INTO 'out/heads';

by_both = COGROUP staff BY (boss, job), chiefs BY (id, job);
matched = FILTER by_both BY NOT IsEmpty(chiefs);
led = FOREACH matched GENERATE FLATTEN(staff.name);
STORE led INTO 'out/led';

by_job = GROUP staff BY job;
sizes = FOREACH by_job {
  tops = FILTER staff BY boss IS NULL;
  bosses = DISTINCT staff.boss;
  GENERATE group, SIZE(staff), IsEmpty(tops), SIZE(bosses);
};
STORE sizes INTO 'out/sizes';
