run -param JOB=SALES -param OUT=out data/lib/by-job.pig
first = chosen;
run -param JOB=CLERK -param OUT=out data/lib/by-job.pig
u = UNION first, chosen;
DUMP u;
