#!/bin/sh
# One pass over each tab of tree-forge, in a real window on an X server of its own. A picture of each tab is
# left in BUILD/tests/forge-window, as an XWD file.
# usage: window.sh BUILD
set -eu
here=$(cd "$(dirname "$0")" && pwd)
bin=$(cd "$1/bin" && pwd)
# shellcheck source=tests/forge/drive.sh
. "$here/drive.sh"

rm -rf "$1/tests/forge-window"
mkdir -p "$1/tests/forge-window"
cd "$1/tests/forge-window"

Xvfb -displayfd 3 -screen 0 1000x640x24 -nolisten tcp -fbdir . 3>display 2>xvfb.log &
server=$!
echo "$server" >pid
trap 'kill "$(cat pid)" "$server" 2>/dev/null || true' EXIT
await test -s display
DISPLAY=:$(cat display)
export DISPLAY

holds() {
    grep -q -- "$2" "$1" || fail "$1 lacks $2: $(cat "$1")"
}

# Keeps a picture of the screen, which must differ from the last.
look() {
    settle
    ! cmp -s Xvfb_screen0 last.xwd || fail "the window did not change before $1"
    cp Xvfb_screen0 "$1.xwd"
    cp Xvfb_screen0 last.xwd
}

save() {
    press ctrl+s
    [ $# -eq 0 ] || enter "$1"
    await shows notice '^Saved'
}

# usage: write KEYS NAME SAME_AS    what the editor writes must be what the command line does
write() {
    press "$1"
    enter "$2"
    await shows notice "^Wrote .*/$2"
    cmp "$(fact notice | cut -c 7-)" "$3" || fail "$2 is not what the command line writes"
}

type_into() {
    click "$1"
    enter "$2"
}

# Small in every way, so that bakes are quick.
cat >sapling.xml <<'XML'
<!-- Keep me. -->
<tree name="Sapling">
  <trunk length="6"/>
  <level count="7">
    <leaves count="6" size="1"/>
  </level>
  <bark resolution="32"/>
  <spray resolution="48" sprites="1" frames="2"/>
  <lod/>
  <lod share="0.4"/>
  <impostor count="0"/>
</tree>
XML

pass_tree() {
    sed 's/length="6"/length="8.5"/' sapling.xml >wanted.xml
    locate Length
    send mousemove "$x" "$y"
    await shows tip 'Allowed: 0 to 200 m'
    type_into Length 8,5
    await shows title 'sapling.xml \*'
    press ctrl+z
    await shows title 'sapling.xml -'
    press ctrl+y
    save
    cmp sapling.xml wanted.xml || fail "saving changed more than the length"
    drag "Length variation" 0 0 40 0
    click "Length curve"
    click plot 40 20
    press Escape
    click Draw
    drag Picture 0 90 120 -30
    drag handle 0 0 0 -40
    save
    holds sapling.xml 'length_variation="0.[01].*length_curve="0:1 0'
    holds sapling.xml '<stem id="1001"'
    "$bin/seed-compiler" sapling.xml -o sapling.seed
    look tree
    write ctrl+b forged sapling.seed
    settle
    # Nothing moves while this runs, so nothing may be drawn.
    frames=$(fact frames)
    "$bin/bough" export sapling.xml -o sapling.glb
    [ "$(fact frames)" -eq "$frames" ] || fail "the window was drawn while idle"
    write ctrl+e forged.glb sapling.glb
}

pass_lod() {
    click LOD
    settle
    click "LOD 1"
    click Wireframe
    await shows text '^LOD 1 .* triangles'
    look lod
    click Automatic
    type_into Distance 5
    await shows text '^LOD 0 '
    type_into Distance 900
    await shows text '^LOD 1 '
}

pass_wind() {
    click Wind
    await shows state moving
    click Pause
    type_into Speed 20
    await shows text '^Gale'
    look wind
    click "Colour by frequency"
    look frequencies
}

pass_leaves() {
    click Leaves
    click "Clear the canvas"
    click Picture
    click Select
    click Picture 0 -25
    type_into Curl 70
    drag handle 25 25 -10 -40
    save
    holds sapling.xml '<place .*rotation="-[1-9].*curl="70"'
    look leaves
}

pass_ivy() {
    click Ivy
    settle
    type_into "Next length" 5
    click Picture 0 20
    click Picture -40 20
    await shows text '^2 vines'
    click Sky 20 20
    click Finish
    await shows text '^2 vines, 10 m'
    mkdir garden
    save garden/ivy
    holds garden/ivy.xml '<garden sun='
    look ivy
    "$bin/bough" ivy garden/ivy.xml -o ivy.glb
    write ctrl+e vines.glb ivy.glb
}

pass_forest() {
    echo '<forest><species file="sapling.xml"/></forest>' >forest.xml
    press ctrl+o
    enter "$PWD/forest.xml"
    press ctrl+o
    enter "$here/../canopy/park.png"
    await shows text '^[0-9]* trees'
    settle
    found=$(fact text | sed -n 's/ trees.*//p' | head -n 1)
    click Paint
    drag Picture -200 110 400 0
    settle
    ! shows text "^$found trees" || fail "the brush planted nothing"
    look map
    save
    count=$("$bin/bough" forest --params forest.xml -o forest.csv)
    shows text "^$count" || fail "bough forest places $count"
    write ctrl+e trees.csv forest.csv
    click "Fly through"
    locate Picture
    send mousemove "$x" "$y" key w
    look forest
}

pass_files() {
    click Tree
    sed -i 's/length="8.5"/length="tall"/' sapling.xml
    await shows fault 'sapling.xml:3:'
    sed -i 's/length="tall"/length="3"/' sapling.xml
    await shows notice '^Reloaded'
    click Prune
    press ctrl+z
    press ctrl+q
    await shows question 'Save your changes'
    locate "Don't save"
    xdotool mousemove "$x" "$y" click 1
    wait "$(cat pid)"
    holds sapling.xml 'length="3"'
}

launch --draft sapling.xml
for tab in tree lod wind leaves ivy forest files; do
    echo "== $tab"
    "pass_$tab"
done
