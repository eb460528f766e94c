#!/bin/sh
# Exports every species, a vine and a forest to build/exports, and has the Khronos validator check them.
# usage: run.sh [look]    "look" also pictures them in three.js and Blender, as build/exports/*.png
set -eu
cd "$(dirname "$0")/../.."
root=$PWD
here=$root/tests/exports
bough=$root/build/bin/bough

# Node's own packages bring an npm, with which Debian's would clash.
command -v npm >/dev/null || examples/install-packages.sh nodejs npm
examples/build.sh build bough seed-compiler
mkdir -p build/exports
cd build/exports
rm -f ./*.glb
cp "$here/package.json" .
npm install --omit=dev --no-audit --no-fund --no-package-lock --loglevel=error

printf 'v -2 0 0\nv 2 0 0\nv 2 3 0\nv -2 3 0\nf 1 2 3 4\n' >wall.obj
"$bough" ivy "$root/data/species/ivy.xml" --on wall.obj --at 0,0,0.05 --length 40 -o ivy.glb
"$bough" forest "$root/tests/canopy/park.png" --metres-per-pixel 0.6 -o forest.glb &
forest=$!
find "$root/data/species" -name '*.xml' ! -name ivy.xml -exec basename -z {} .xml \; |
    xargs -0 -P "$(getconf _NPROCESSORS_ONLN)" -I NAME "$bough" export "$root/data/species/NAME.xml" --lod all -o NAME.glb

# The other ways to a GLB: compressed textures and rounded vertices, a pose, and no textures.
"$root/build/bin/seed-compiler" "$root/tests/fixtures/version-1.xml" --platform mobile -o stored.mesh
"$bough" export stored.mesh --lod all -o stored.glb
"$bough" export "$root/data/species/palm.xml" --no-textures --wind 20 --time 3 -o posed.glb

wait $forest
node "$here/validate.mjs" ./*.glb
[ "${1-}" = look ] || exit 0

"$root/examples/install-packages.sh" chromium blender python3-numpy
npm install --no-audit --no-fund --no-package-lock --loglevel=error
"$bough" export "$root/data/species/cherry.xml" -o cherry.obj
in_blender() {
    blender --background --factory-startup --python-exit-code 1 --python "$here/look.py" -- "$@"
}
node "$here/look.mjs" three-ladders.png 360 1 oak.glb spruce.glb willow.glb palm.glb birch.glb
node "$here/look.mjs" three-others.png 600 1 ivy.glb forest.glb posed.glb
in_blender "$PWD/blender-ladders.png" 360 oak.glb spruce.glb palm.glb
in_blender "$PWD/blender-others.png" 600 ivy.glb forest.glb cherry.obj
