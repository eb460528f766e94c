#!/bin/sh
# Installs the Debian packages that Bough needs and this machine lacks, saying which.
# usage: install-packages.sh [FURTHER_PACKAGE...]
set -eu

packages="
    build-essential cmake ninja-build pkg-config
    libcglm-dev libxml2-dev libcjson-dev libstb-dev libgif-dev libdnnl-dev libcmocka-dev
    libastcenc-dev libsquish-dev libmeshoptimizer-dev
    libassimp-dev libepoxy-dev libegl1 libegl-mesa0 libgl1-mesa-dri libopengl0 libgl1
    libglfw3-dev libimgui-dev libfontconfig-dev fonts-dejavu-core
    $*"

if ! command -v dpkg-query >/dev/null; then
    echo "This system has no dpkg, so nothing is installed. Bough needs the equivalents of:$packages"
    exit 0
fi

set --
for package in $packages; do
    dpkg-query --show --showformat '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
        set -- "$@" "$package"
done
[ $# -gt 0 ] || exit 0

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

echo "Installing missing packages: $*"
if [ "$(id -u)" -ne 0 ] && ! command -v sudo >/dev/null; then
    echo "There is no sudo here. As root, run: apt-get install $*" >&2
    exit 1
fi
# One unreachable source fails the update, yet may have nothing to do with these packages.
as_root apt-get -qq update || true
as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq install --yes --no-install-recommends "$@"
