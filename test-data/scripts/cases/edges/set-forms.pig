set job.name 'it\'s a job';
SET default_parallel '2';
set job.priority HIGH;
SET mapred.job.queue.name default;
set pig.splitCombination "false";
m = LOAD 'data/moods.tsv' AS (word:chararray, score:int);
DUMP m;
