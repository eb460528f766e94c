#!/bin/sh
# Configures a build folder and builds the targets, or everything.
# usage: build.sh FOLDER [-DOPTION=VALUE...] [TARGET...]
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)
folder=$1
shift

targets=
for argument; do
    shift
    case $argument in
    -*) set -- "$@" "$argument" ;;
    *) targets="$targets $argument" ;;
    esac
done
# A folder that is already configured keeps its generator.
CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja} cmake -S "$root" -B "$folder" --log-level=WARNING "$@" >/dev/null
# shellcheck disable=SC2086 # one word for each target
cmake --build "$folder" --parallel "$(getconf _NPROCESSORS_ONLN)" ${targets:+--target $targets}
