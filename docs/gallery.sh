#!/bin/sh
# Rebuilds docs/gallery.jpg and docs/wind.gif from the shipped species.
set -eu
cd "$(dirname "$0")/.."
examples/install-packages.sh imagemagick fonts-dejavu-core
examples/build.sh build bough

tiles=$(mktemp -d)
trap 'rm -rf "$tiles"' EXIT

# usage: tile NAME WIDTH SEASON VARIANT
tile() {
    build/bin/bough render "data/species/$1.xml" -o "$tiles/$1.png" --size "$2x560" --season "$3" \
        --variant "$4" --supersample 2 >/dev/null
    convert "$tiles/$1.png" -font DejaVu-Sans -pointsize 20 -fill white -gravity south -annotate +0+8 "$1" \
        -bordercolor white -border 2 "$tiles/$1.png"
}

# The widths in each row add up to the same.
tile oak 620 0.5 0
tile birch 300 0.5 0
tile spruce 300 0.5 0
tile maple 420 0.76 1
tile poplar 160 0.5 0
tile palm 360 0.5 0

tile pine 300 0.5 0
tile cherry 500 0.27 0
tile beech 420 0.5 0
tile aspen 200 0.72 0
tile willow 480 0.5 4
tile shrub 260 0.5 0

build/bin/bough render data/species/birch.xml data/species/willow.xml --rows 1 --variant 4 --wind 10 --frames 26 \
    --size 320x210 -o docs/wind.gif

gallery=$PWD/docs/gallery.jpg
cd "$tiles"
convert \( oak.png birch.png spruce.png maple.png poplar.png palm.png +append \) \
    \( pine.png cherry.png beech.png aspen.png willow.png shrub.png +append \) \
    -append -shave 2x2 -strip -define jpeg:extent=480kb "$gallery"
