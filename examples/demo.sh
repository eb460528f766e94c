#!/bin/sh
# From nothing to a picture and a GLB of a tree, in build/demo.
# usage: demo.sh [SPECIES]    a name in data/species; oak by default
set -eu
cd "$(dirname "$0")/.."
species=${1:-oak}
if [ ! -f "data/species/$species.xml" ]; then
    echo "There is no species \"$species\". Choose from: $(basename -s .xml data/species/*.xml | xargs)" >&2
    exit 2
fi

examples/install-packages.sh
examples/build.sh build seed-compiler bough minimal

show() {
    printf '\n$ %s\n' "$*"
    "$@"
}

out=build/demo/$species
mkdir -p build/demo
show build/bin/seed-compiler "data/species/$species.xml" -o "$out.seed"
show build/bin/minimal "$out.seed"
show build/bin/bough info "$out.seed"
show build/bin/bough bench "$out.seed"
show build/bin/bough export "$out.seed" -o "$out.glb"
show build/bin/bough render "$out.seed" -o "$out.png"
printf '\nPicture: %s\nModel:   %s\n' "$PWD/$out.png" "$PWD/$out.glb"
