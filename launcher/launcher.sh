#!/bin/sh
# Starts pigpipe, pig-job or an operator. Every command in bin is a copy of this file, and the name
# of the copy says what to run.
#
#   PIGPIPE_JAVA_HOME  the Java to use; otherwise JAVA_HOME, otherwise the java on PATH
#   PIGPIPE_JAVA_OPTS  more JVM options, such as -Xmx2g; they override the ones below

# Every JVM option that pigpipe chooses.
# - The young generation is small because a batch's garbage dies at once. Hash tables skip it, and
#   are faster on huge pages.
# - A loop over a batch is compiled whole after a few calls. The code around the loops runs once for
#   each batch, and optimising it would cost more than it gains. So would the loops that set a
#   parser up. A busy optimiser does not put profiling off, which would compile each loop again.
# - picocli would open every jar to look for Groovy's closures.
# - From Java 24 on, Jython's native calls and the zstd library's use of Unsafe would print warnings.
# - The JVM's own messages must stay out of the rows on stdout. A class archive that no longer fits,
#   or an option that this system lacks, only costs time, so it is passed over in silence.
jvm_options='
  -XX:+IgnoreUnrecognizedVMOptions
  -XX:+UseSerialGC -Xmn32m -XX:MaxTenuringThreshold=1 -XX:PretenureSizeThreshold=2m
  -XX:+UseTransparentHugePages
  -XX:Tier3MinInvocationThreshold=1 -XX:Tier3CompileThreshold=1000 -XX:Tier3InvocationThreshold=300
  -XX:Tier3DelayOn=1000 -XX:Tier4MinInvocationThreshold=3 -XX:Tier4CompileThreshold=40000
  -XX:Tier4InvocationThreshold=100000 -XX:Tier4BackEdgeThreshold=1000000
  -XX:CompileCommand=quiet -XX:CompileCommand=CompileThresholdScaling,*ATNDeserializer::*,100.0
  -XX:CICompilerCount=4 -XX:-UseDynamicNumberOfCompilerThreads
  -XX:InlineSmallCode=400 -XX:LoopOptsCount=5
  -XX:-UsePerfData
  -XX:+DisplayVMOutputToStderr -Xlog:disable -Xlog:all=warning,cds*=off,pagesize=off:stderr
  -Xshare:auto
  --illegal-native-access=allow --sun-misc-unsafe-memory-access=allow
  -Dfile.encoding=UTF-8 -Dpicocli.disable.closures=true'

fail() {
  printf '%s: %s\n' "${0##*/}" "$1" >&2
  exit 1
}

# Sets $file to the file that $1 leads to, and $folder to the folder that holds it.
follow_links() {
  file=$1
  while :; do
    case $file in /*) ;; *) file=$PWD/${file#./} ;; esac
    folder=${file%/*}
    [ -L "$file" ] || return 0
    file=$(readlink "$file")
    case $file in /*) ;; *) file=$folder/$file ;; esac
  done
}

# Sets $home, the folder of bin and lib, and $name. Hadoop links bin and lib into a task's folder
# from separate places, so the path as it is written is tried before the physical parent.
find_home() {
  follow_links "$0"
  name=${file##*/}
  for home in "${folder%/*}" "$folder/.."; do
    [ -f "$home/lib/pigpipe-operators.jar" ] && return
  done
  fail "cannot find the folder lib beside $folder. Keep bin and lib together, or link to this command."
}

# Sets $java.
find_java() {
  java_home=${PIGPIPE_JAVA_HOME:-${JAVA_HOME:-}}
  if [ -n "$java_home" ]; then
    java=$java_home/bin/java
    [ -x "$java" ] || fail "there is no Java at $java. Set JAVA_HOME to Java 17 or later."
    return
  fi
  search=$PATH:
  while [ -n "$search" ]; do
    java=${search%%:*}/java
    [ -f "$java" ] && [ -x "$java" ] && return
    search=${search#*:}
  done
  fail 'Java is not installed, or not on PATH. Install Java 17 or later, or set JAVA_HOME.'
}

# Sets $version from the JDK's release file. Only a wrapper around java has to be run and asked.
find_version() {
  follow_links "$java"
  version=
  if [ -r "$folder/../release" ]; then
    while IFS='=' read -r key value; do
      [ "$key" = JAVA_VERSION ] && version=$value
    done <"$folder/../release"
  fi
  if [ -z "$version" ]; then
    version=$("$java" -version 2>&1 </dev/null)
    version=${version#* version }
  fi
  version=${version#\"}
  version=${version%%\"*}
}

# Whether the class archives were made by this Java, in this lib or the one that it links to. An
# archive that does not fit would also turn off the JDK's own.
archives_fit() {
  [ -r "$home/lib/archives/java" ] || return 1
  { IFS= read -r made_by && IFS= read -r made_in; } <"$home/lib/archives/java" || return 1
  # shellcheck disable=SC3013 # -ef is in POSIX.1-2024, and in every sh long before it.
  [ "$java" -ef "$made_by" ] && [ "$home/lib" -ef "$made_in/lib" ]
}

check_java() {
  find_version
  case $version in
    [1-9] | [1-9][!0-9]* | 1[0-6] | 1[0-6][!0-9]*)
      fail "Java 17 or later is needed, but $java is Java $version. Set JAVA_HOME to a newer one."
      ;;
  esac
}

# --memory bounds the whole process, so it must size the heap before Java starts. Commands that this
# one starts inherit the bound. Java itself reports a size that is wrongly written.
limit_heap() {
  size='' previous=''
  for word; do
    [ "$previous" = --memory ] && size=$word
    case $word in --memory=*) size=${word#*=} ;; esac
    previous=$word
  done
  number=${size%%[!0-9]*}
  case $number in '' | 0* | ???????*) return ;; esac
  case ${size#"$number"} in
    [mM]*) megabytes=$number ;;
    [gG]*) megabytes=$((number * 1024)) ;;
    [tT]*) megabytes=$((number * 1024 * 1024)) ;;
    *) megabytes=$((number / 1024)) ;;
  esac
  # The JVM's own code and stacks take the rest.
  heap=$((megabytes > 128 ? megabytes - 64 : 64))
  export PIGPIPE_JAVA_OPTS="-Xmx${heap}m -Xmn$((heap > 256 ? 32 : 16))m ${PIGPIPE_JAVA_OPTS:-}"
}

find_home
find_java
limit_heap "$@"

case $name in
  pigpipe) jar=toolkit main=pigpipe.toolkit.cli.Main ;;
  pig-job) jar=operators main=pigpipe.job.JobMain ;;
  *)
    jar=operators main=pigpipe.command.Main
    set -- "${name#pig-}" "$@"
    ;;
esac
if archives_fit; then
  set -- "-XX:SharedArchiveFile=$made_in/lib/archives/$jar.jsa" -cp "$made_in/lib/pigpipe-$jar.jar" \
    "$main" "$@"
else
  check_java
  set -- -cp "$home/lib/pigpipe-$jar.jar" "$main" "$@"
fi

# Progress is shown only on a terminal, which Java cannot recognise.
if [ -t 2 ]; then
  set -- -Dpigpipe.terminal=true "$@"
  [ -f /dev/stdout ] && set -- -Dpigpipe.stdoutIsFile=true "$@"
fi

# Java decodes arguments and file names by the locale. The caller's own setting is passed along,
# to be restored for the user's programs that pigpipe starts.
caller_locale=${LC_ALL:-}
{ export LC_ALL=C.UTF-8; } 2>/dev/null
# Java tells a closed pipe only by the system's message, which this would translate.
unset LANGUAGE

set -f
# shellcheck disable=SC2086 # Both are lists of words.
exec "$java" $jvm_options "-Dpigpipe.home=$home" "-Dpigpipe.callerLocale=$caller_locale" \
  ${PIGPIPE_JAVA_OPTS:-} "$@"
