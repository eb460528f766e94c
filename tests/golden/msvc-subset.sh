#!/bin/sh
# Stands in for MSVC: the runtime must parse as strict C17 with _MSC_VER and without __GNUC__, and must not use
# those parts of C17 that MSVC leaves out. The target is one whose C library suits any compiler.
set -eu
cd "$(dirname "$0")/../.."

headers=build-ci/golden/msvc-subset
mkdir -p $headers
cp -R /usr/include/cglm $headers
find src/runtime -name '*.c' -print0 | xargs -0 -n 20 -P "$(getconf _NPROCESSORS_ONLN)" \
    clang --target=wasm32-wasi -std=c17 -fsyntax-only -fgnuc-version=0 -fms-extensions -D_MSC_VER=1930 \
    -Werror -Wall -Wpedantic -Wvla -Wno-language-extension-token -Wno-literal-range \
    -Iinclude -Isrc -Idata -isystem $headers

left_out='\[ *(static|const|restrict)\b|<(stdatomic|threads|complex|tgmath)[.]h>|\b(_Atomic|max_align_t|aligned_alloc)\b'
# Clang takes GNU's words for any target. These three files use them behind #if.
gnu='\b(__attribute__|__builtin_|__typeof|__asm|__int128|__restrict__)'
if grep -rnE "$left_out" include src/runtime data/shaders/*.h ||
    grep -rnE --exclude=wide.h --exclude=error.h --exclude=kernels.h "$gnu" include src/runtime data/shaders/*.h; then
    echo "MSVC lacks what these lines use" >&2
    exit 1
fi
