#!/bin/sh
# Runs one fuzzer from a build made with BOUGH_INSTRUMENT. Its corpus and findings stay in BUILD/fuzzing/TARGET.
# usage: run.sh BUILD seed|mesh|forest|weights|xml|arbaro|editor [LIBFUZZER_OPTION...] [INPUT_TO_REPLAY...]
set -eu
build=$1
target=$2
shift 2
folder=$build/fuzzing/$target
mkdir -p "$folder/corpus" "$folder/samples" "$folder/sandbox"

replays=false
for argument; do
    case $argument in -*) ;; *) replays=true ;; esac
done
if ! $replays; then
    set -- "$@" --samples="$folder/samples" "$folder/corpus" "$folder/samples"
    case $target in xml | arbaro | editor) set -- -dict="$folder/sandbox/dictionary" -max_len=8192 "$@" ;; esac
fi

# What a fuzzer reaches does not count as coverage by tests.
LLVM_PROFILE_FILE=$folder/unused.profraw exec "$build/tests/fuzz/fuzz" --target="$target" \
    --sandbox="$folder/sandbox" -artifact_prefix="$folder/" -timeout=120 -malloc_limit_mb=512 \
    -entropic_scale_per_exec_time=1 -print_final_stats=1 "$@"
