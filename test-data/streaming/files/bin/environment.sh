#!/bin/sh
# Prints the variables that are the same wherever a job runs.
cat >/dev/null
env | grep -E '^(mapreduce_(task_(partition|ismap)|job_(reduces|name)|map_input_.*)|map_input_.*|mapred_task_(partition|is_map)|my_.*|MY_.*)=' | sort
printenv mapreduce_task_attempt_id mapred_tip_id mapreduce_job_id | sed 's/local[0-9]*_[0-9]*/N/'
