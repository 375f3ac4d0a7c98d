# Runs the steps.sh of the working directory, with the functions that README.md lists. $1 is the repository root.
set -eu
project=$1
output_file=$PWD/../command-output
modules=$PWD/../node_modules

crdkit() { node "$modules/crdkit/dist/cli.js" "$@"; }

exits() {
  local expected=$1 status=0
  shift
  "$@" >"$output_file" 2>&1 || status=$?
  [ "$status" = "$expected" ] || fail "$* exits with $status, not $expected"
}

says() { grep -qiE -- "$1" "$output_file" || fail "the output lacks $1"; }

lacks() { ! grep -qiE -- "$1" "$output_file" || fail "the output has $1"; }

compiles() { exits 0 "$project/node_modules/.bin/tsc" --noEmit --strict --skipLibCheck --module nodenext --types '' "$@"; }

fail() {
  echo "$1:" | cat - "$output_file" >&2
  return 1
}

. ./steps.sh
