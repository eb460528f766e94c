#!/bin/sh
# Installs what is missing, builds everything in build/ and runs the suites.
# usage: run.sh [CTEST_OPTION...]    such as -R test_xml
set -eu
cd "$(dirname "$0")/.."

examples/install-packages.sh locales glslang-tools xvfb xdotool
examples/build.sh build
ctest --test-dir build --output-on-failure --no-tests=error --parallel "$(getconf _NPROCESSORS_ONLN)" "$@"
