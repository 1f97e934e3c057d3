#!/bin/sh
# Makes the pictures in this folder again, by running the commands of the guide.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
guide=$here/../../techniques.md
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cd "$work"

awk '/^(\$|```)/ { file = ($2 == "cat" ? $3 : ""); next } file { print > file }' "$guide"
awk '/^\$ sudoku-di/ || more { more = /\\$/; sub(/^\$ /, ""); print }' "$guide" | sh -e > /dev/null
mv ./*.svg "$here"
