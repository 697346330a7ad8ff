-- One child script run with several parameters, and its outputs read by a glob.
%declare OUT out/jobs
exec -param JOB=SALES data/lib/by-job.pig
exec data/lib/by-job.pig;
run -param JOB=ANALYST -param OUT=out/run data/lib/by-job.pig
DUMP chosen;
exec;
again = LOAD 'out/jobs/{SALES,CLERK}/part*' AS (id, name);
DUMP again;
