#!/bin/sh
# Runs a stage file in a Hadoop task. Hadoop passes the job's settings as variables.
#
# Usage: task.sh map, or task.sh combine|reduce FILE
# shellcheck disable=SC2154

attempt=$mapreduce_task_attempt_id
if [ "$mapreduce_task_ismap" = true ]; then
  container=$mapreduce_map_memory_mb cores=${mapreduce_map_cpu_vcores:-1}
else
  container=$mapreduce_reduce_memory_mb cores=${mapreduce_reduce_cpu_vcores:-1}
fi

# The container also holds Hadoop's own JVM, and at times a combiner beside the mapper.
heap=$((container > 1280 ? container - 1024 : 256))
case $1 in
  map) set -- "$pigpipe_mapper" --source "$pigpipe_source" ;;
  combine) heap=128 && shift ;;
  reduce) shift ;;
esac

export PIGPIPE_JAVA_OPTS="-Xmx${heap}m -XX:ActiveProcessorCount=$cores ${PIGPIPE_JAVA_OPTS:-}"
export PIGPIPE_JAVA_HOME="${pigpipe_java_home:-${PIGPIPE_JAVA_HOME:-}}"
export PIGPIPE_WORK=. PIGPIPE_REPORT="$attempt.report"

# A copy of the messages is kept, so that whoever submitted the job need not search its logs.
messages=$attempt.$$.messages
{ { sh "$@" 2>&1 >&3 3>&- || : >"$attempt.failed"; } | tee "$messages" >&2; } 3>&1
[ -e "$attempt.failed" ] || exit 0
tail -n 20 "$messages" >>"$attempt.failed"
exit 1
