#!/bin/sh
# Shows a script, the pipeline that pigpipe plans for it, and what that pipeline prints.
# pigpipe's bin folder must be on PATH.
set -eu
cd "$(dirname "$0")"

show() {
  printf '\n$ %s\n' "$1"
  sh -c "$1"
}

show 'head -n 3 purchases.tsv'
show 'cat sales.pig'
show 'pigpipe plan sales.pig'
show 'pigpipe plan sales.pig | sh'
