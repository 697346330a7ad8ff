#!/bin/sh
# Makes the class archives (AppCDS) that let the commands start quickly. Each one holds the classes
# that a small but wide-ranging run has loaded.
#
# Usage: train.sh FOLDER, where FOLDER holds bin and lib.
set -eu

home=$(cd "$1" && pwd)
archives=$home/lib/archives
cd "$(dirname "$0")/training"
rm -rf "$archives"
mkdir "$archives"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# The commands work without their archive, so a failed training run does not fail the build.
train() {
  archive=$1 command=$2
  shift 2
  # The JVM reads quotes in this variable, which keeps a path with spaces whole.
  JDK_JAVA_OPTIONS="\"-XX:ArchiveClassesAtExit=$archives/$archive.jsa\"" \
    "$home/bin/$command" "$@" <sales.tsv >/dev/null 2>"$work/$archive.log" && return
  echo "warning: the training run of $command failed, so it will start more slowly:" >&2
  sed -n '2,4s/^/  /p' "$work/$archive.log" >&2
}

train operators pig-filter --schema 'shop:chararray, item, units:int, cost:double' \
  "cost > 1.5 AND item != 'tea'" \
  'then' foreach 'UPPER(shop) AS shop, units, cost * units AS total' \
  'then' group shop --generate 'group, COUNT(*) AS sales, SUM(total) AS total, MAX(units)' \
  'then' order 'total DESC' \
  'then' limit 2 &
train toolkit pigpipe run -p "output=$work/output" sales.pig &
train job pig-job --help &
wait

java_home=${PIGPIPE_JAVA_HOME:-${JAVA_HOME:-}}
command -v "${java_home:+$java_home/bin/}java" >"$archives/java"
