#!/bin/sh
# Reports the runtime's branch coverage from the suites last run in a build made with BOUGH_INSTRUMENT, and fails
# below 90%. What only a running fuzzer reaches is not counted.
# usage: coverage.sh BUILD [SOURCE_FILE...]    with files, lists their branches instead
set -eu
build=$1
shift
root=$(cd "$(dirname "$0")/.." && pwd)
least=90

llvm-profdata merge --sparse -o "$build/runtime.profdata" "$build"/profiles/*.profraw
cover() {
    command=$1
    shift
    llvm-cov "$command" --instr-profile="$build/runtime.profdata" "$build/tests/whole_runtime" "$@"
}
if [ $# -gt 0 ]; then
    cover show --show-branches=count "$@"
    exit
fi
cover report "$root/src/runtime" >"$build/coverage.txt"
awk -v least=$least -v table="$build/coverage.txt" '$1 == "TOTAL" { all = $(NF - 2); taken = all - $(NF - 1) }
    END { printf "The suites take %d of the runtime'\''s %d branches, %.1f%%; %s has each file\n",
                 taken, all, 100 * taken / all, table
          exit (100 * taken < least * all) }' "$build/coverage.txt"
