#!/bin/sh
# Packs build/ with CPack, unpacks it outside the checkout, and builds and runs a game by each route.
# usage: run.sh [CHECK...]    from: symbols headers tools package pkg_config integration subdirectory fetch
set -eu
root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
prefix="$work/moved prefix"
game="$work/my game"

fail() {
    echo "run.sh: $1" >&2
    exit 1
}

quietly() {
    "$@" >"$work/log" 2>&1 || { cat "$work/log" && fail "failed: $*"; }
}

set_up() {
    "$root/examples/install-packages.sh" git libxml2-utils
    "$root/examples/build.sh" "$root/build"
    quietly cpack --config "$root/build/CPackConfig.cmake" -B "$work/packed"
    tar -xzf "$work"/packed/bough-*.tar.gz -C "$work"
    mv "$work"/bough-* "$prefix"
    cp -R "$root/tests/consumer" "$game"
    cp -R "$root/tests/golden" "$prefix/share/doc/bough/examples/minimal/minimal.c" "$game"
    mkdir "$work/source"
    (cd "$root" && cp -R CMakeLists.txt data examples include src "$work/source")
}

# run_game FOLDER SEED
run_game() {
    "$1/game_c" "$2" | grep -q '^Sapling: [1-9]' || fail "the C game made no tree"
    "$1/game_cpp" "$2" | grep -q '^Sapling: [1-9].* LOD 1' || fail "the C++ game made no tree"
}

# build_game ROUTE GENERATOR [OPTION...]
build_game() {
    route=$1
    generator=$2
    shift 2
    quietly cmake -S "$game" -B "$route" -G "$generator" -DROUTE="$route" "$@"
    quietly cmake --build "$route" --parallel "$(getconf _NPROCESSORS_ONLN)"
    run_game "$route" "$route/seeds/sapling.seed"
    "$route/golden/golden" --check "$game/golden/hash.txt" "$game"/golden/seeds/*.seed
    check_depfile "$route"
}

seed_is_rebuilt() {
    quietly cmake --build "$1" --target game_c
    grep -q 'Compiling sapling.seed' "$work/log"
}

# CMake is told of the species alone. It can know of the bark and the platform only from the depfile.
check_depfile() {
    for input in "grey bark.xml" handheld.xml; do
        ! seed_is_rebuilt "$1" || fail "the seed was rebuilt for nothing"
        touch "$game/trees/$input"
        seed_is_rebuilt "$1" || fail "the seed was not rebuilt when $input changed"
    done
}

# DW.ref.* are the C++ compiler's own, and hidden.
check_symbols() {
    nm --extern-only --defined-only --format=just-symbols "$prefix"/lib*/libbough*.a >symbols
    grep -qx bough_tree_grow symbols || fail "nm listed nothing"
    ! grep -v '^bough_\|^DW[.]ref[.]' symbols || fail "these symbols do not start with bough_"
}

check_headers() {
    for header in "$prefix"/include/bough/*.h; do
        cc -std=c99 -fsyntax-only -Wall -Wextra -Wpedantic -Werror -I "$prefix/include" -x c "$header"
        c++ -std=c++11 -fsyntax-only -Wall -Wextra -Wpedantic -Werror -I "$prefix/include" -x c++ "$header"
    done
}

check_tools() {
    ! grep -rIlF "$root" "$prefix" || fail "these installed files name the checkout"
    ln -s "$prefix/bin/bough" linked-bough
    data=$prefix/share/bough
    ./linked-bough info "$data/species/oak.xml" | grep -q Oak || fail "bough info did not read the oak"
    # The default forest and its species are found from the program's own place.
    quietly ./linked-bough forest --mask "$root/tests/canopy/park.png" --metres-per-pixel 1 -o park.csv
    quietly xmllint --noout --schema "$data/schema/bough.xsd" "$data"/species/*.xml
    [ -f "$data/shaders/wind.glsl" ] || fail "the shaders were not installed"
}

check_package() {
    build_game package "Unix Makefiles" -DCMAKE_PREFIX_PATH="$prefix"
    package/editor "$game/trees/sapling.xml" package/sapling.glb
    package/surveyor
}

check_pkg_config() {
    mkdir pkg_config
    PKG_CONFIG_PATH=$(dirname "$prefix"/lib*/pkgconfig/bough.pc)
    export PKG_CONFIG_PATH
    quietly make -C pkg_config -f "$game/Makefile" GAME="../my\ game"
    run_game pkg_config pkg_config/sapling.seed
    pkg_config/editor "$game/trees/sapling.xml" pkg_config/sapling.glb
}

# The example of docs/integration.md, copied to an empty folder as that page says.
check_integration() {
    cp -R "$prefix/share/doc/bough/examples/integration" grove
    quietly cmake -S grove -B grove/build -DCMAKE_PREFIX_PATH="$prefix" "-DCMAKE_C_FLAGS=-Wall -Wextra -Werror"
    quietly cmake --build grove/build
    grove/build/grove grove/build/birch.seed 1 >early.ppm
    grove/build/grove grove/build/birch.seed 2 >late.ppm
    ! cmp -s early.ppm late.ppm || fail "the wind moved nothing"
    tail -n +2 late.ppm | od -An -v -tu1 -w3 | awk '
        $2 > $1 + 15 && $2 > $3 + 15 { leaves++ }
        $1 > $2 && $2 > $3 && $1 > 80 && $1 < 110 { shadow++ }
        END { exit !(leaves > NR / 20 && shadow > NR / 200) }' || fail "the picture lacks trees or their shadows"
    touch "$prefix/share/bough/shaders/wind.h"
    quietly cmake --build grove/build
    grep -q 'Embedding shaders' "$work/log" || fail "the shaders did not follow a file that they include"
}

check_subdirectory() {
    build_game subdirectory Ninja -DSOURCE="$work/source" -DBOUGH_SEED_COMPILER="$prefix/bin/seed-compiler"
}

check_fetch() {
    git -C source init --quiet --initial-branch=main
    git -C source add .
    git -C source -c user.name=test -c user.email= -c commit.gpgsign=false commit --quiet -m Bough
    build_game fetch Ninja -DSOURCE="file://$work/source" -DCMAKE_PROGRAM_PATH="$prefix/bin"
}

set_up
cd "$work"
[ $# -gt 0 ] || set -- symbols headers tools package pkg_config integration subdirectory fetch
for check; do
    start=$(date +%s)
    "check_$check"
    echo "$check passed in $(($(date +%s) - start)) s"
done
