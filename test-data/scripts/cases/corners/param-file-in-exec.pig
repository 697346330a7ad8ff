exec -param_file data/lib/sales.params -param OUT=out data/lib/by-job.pig
