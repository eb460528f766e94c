#!/bin/sh
# Builds the runtime in many ways, under build-ci/golden/, and checks that each makes the same bytes.
# usage: run.sh [WAY...]    docs/testing.md lists them
set -eu
cd "$(dirname "$0")/../.."
here=tests/golden
out=build-ci/golden

build() {
    cmake -S $here -B "$folder" -G Ninja -DBOUGH_WARNINGS_AS_ERRORS=ON -DCMAKE_BUILD_TYPE=None "$@" >/dev/null
    ninja -C "$folder" --quiet
}

cross_build() {
    toolchain=$PWD/$here/toolchains/$1.cmake
    shift
    build --toolchain "$toolchain" "$@"
}

# The stored seeds must give the stored hash, and the shipped species what they give in build/.
check() {
    "$@" --check $here/hash.txt $here/seeds/*.seed
    "$@" --survey --check $out/survey.txt $out/shipped/*.seed
}

native() {
    build -DCMAKE_C_COMPILER="$1" -DCMAKE_C_FLAGS="$2"
    check "$folder/golden"
}

try() {
    folder=$out/$1
    case $1 in
    gcc-O[03] | clang-O[03]) native "${1%-O*}" "-${1#*-}" ;;
    gcc-O[03]-native | clang-O[03]-native) native "${1%-O*}" "$(echo "-${1#*-}" | sed 's/-native/ -march=native/')" ;;
    arm64-gcc | arm64-clang)
        compiler=$([ "$1" = arm64-gcc ] && echo aarch64-linux-gnu-gcc || echo clang)
        cross_build arm64 -DCMAKE_C_COMPILER="$compiler" -DCMAKE_C_FLAGS=-O3
        check qemu-aarch64 "$folder/golden"
        ;;
    wasm)
        cross_build wasi -DCMAKE_C_FLAGS=-O3
        # Node 20 can crash in its fast calls into WASI.
        check node --no-warnings --no-turbo-fast-api-calls --experimental-wasi-unstable-preview1 $here/wasi.mjs \
            "$folder/golden"
        ;;
    mingw) cross_build mingw -DCMAKE_C_FLAGS=-O2 ;;
    wine)
        examples/install-packages.sh wine wine64
        cross_build mingw -DCMAKE_C_FLAGS=-O2
        check env WINEPREFIX="$PWD/$folder/prefix" WINEDEBUG=-all wine "$folder/golden.exe"
        ;;
    msvc-subset) $here/msvc-subset.sh ;;
    threads)
        build -DCMAKE_C_COMPILER=clang "-DCMAKE_C_FLAGS=-g -fsanitize=thread"
        # Clang 14's ThreadSanitizer cannot cope with the address randomisation of recent kernels.
        setarch -R "$folder/golden_threads" $here/seeds/*.seed
        ;;
    *)
        echo "run.sh: \"$1\" is not a way to build; see docs/testing.md" >&2
        exit 2
        ;;
    esac
}

examples/install-packages.sh clang lld libclang-rt-dev gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user \
    wasi-libc libclang-rt-dev-wasm32 nodejs gcc-mingw-w64-x86-64-win32
examples/build.sh build seed-compiler golden
mkdir -p $out
rm -rf $out/shipped
build/bin/seed-compiler data/species/*.xml --no-textures -o $out/shipped
build/tests/golden/golden --survey $out/shipped/*.seed >$out/survey.txt

# build/ itself is gcc-O3.
[ $# -gt 0 ] || set -- gcc-O0 gcc-O0-native gcc-O3-native clang-O0 clang-O0-native clang-O3 clang-O3-native \
    arm64-gcc arm64-clang wasm mingw msvc-subset threads
for way; do
    start=$(date +%s)
    try "$way"
    echo "$way passed in $(($(date +%s) - start)) s"
done
