#!/bin/sh
# Lays out a distribution: what the tarball holds, and what install.sh installs from.
#
# Usage: release.sh BUILT FOLDER, where BUILT holds bin and lib, and FOLDER is new.
set -eu
project=$(dirname "$0")/..
built=$1 folder=$2

mkdir "$folder" "$folder/lib" "$folder/setup"
cp -R "$built/bin" "$project/docs" "$project/examples" "$folder"
find "$project" -maxdepth 1 -name '*.md' -exec cp {} "$folder" \;
cp "$built"/lib/*.jar "$folder/lib"
cp -R "$project/launcher/install.sh" "$project/launcher/train.sh" "$project/launcher/training" "$folder/setup"
"$folder/bin/pigpipe" manual "$folder/share"
