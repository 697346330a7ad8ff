#!/bin/sh
# Installs the distribution that holds this script: the program in PREFIX/lib/pigpipe, links to its
# commands in PREFIX/bin, and man pages, completion, docs and examples in PREFIX/share.
#
# Usage: sh setup/install.sh PREFIX. With DESTDIR set, the files go under that folder, for a package.
set -eu

if [ $# -ne 1 ] || [ -z "$1" ]; then
  echo 'usage: install.sh PREFIX, as in install.sh ~/.local' >&2
  exit 2
fi
source=$(cd "$(dirname "$0")/.." && pwd)
mkdir -p -- "${DESTDIR:-}$1"
prefix=$(cd -- "${DESTDIR:-}$1" && pwd)
home=$prefix/lib/pigpipe
umask 022

# The copy is complete before an earlier installation goes, so a full disk leaves that one working.
mkdir -p "$prefix/bin" "$prefix/lib" "$prefix/share/doc/pigpipe"
rm -rf "$home.new"
mkdir "$home.new"
cp -R "$source/bin" "$source/lib" "$home.new"
rm -rf "$home"
mv "$home.new" "$home"

for command in "$home"/bin/*; do
  ln -sf "../lib/pigpipe/bin/${command##*/}" "$prefix/bin"
done
cp -R "$source/share/." "$prefix/share"
cp -R "$source/docs" "$source/examples" "$prefix/share/doc/pigpipe"

# A class archive fits only the Java and the paths that it was made with.
if [ -z "${DESTDIR:-}" ]; then
  sh "$source/setup/train.sh" "$home"
fi
echo "Installed pigpipe. Its commands are in $1/bin."
