#!/bin/sh
# Draws placement.svg for forests.md, from what `bough forest` places.
# usage: docs/placement-figure.sh [BOUGH] > docs/placement.svg
set -eu
bough=${1:-build/bin/bough}
side=200
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

# A grey TGA of one white pixel, which is the whole square.
printf '\0\0\3\0\0\0\0\0\0\0\0\0\1\0\1\0\10\0\377' >"$work/mask.tga"

# usage: panel COLUMN ROW TITLE ATTRIBUTES
panel() {
    echo "<forest><placement min_distance='2' $4/><species name='shrub'/></forest>" >"$work/forest.xml"
    "$bough" forest --mask "$work/mask.tga" --metres-per-pixel $side --params "$work/forest.xml" \
        -o "$work/trees.csv" >/dev/null
    LC_ALL=C awk -F, -v left=$(($1 * 216 + 16)) -v top=$(($2 * 256 + 28)) -v title="$3" -v side=$side '
        NR > 1 { x[++n] = $1; z[n] = $2; dots = dots sprintf("M%.1f %.1fh0", $1, $2) }
        END {
            for (i = 1; i <= n; i++) {
                least = side * side
                for (j = 1; j <= n; j++) {
                    squared = (x[i] - x[j]) ^ 2 + (z[i] - z[j]) ^ 2
                    if (j != i && squared < least) least = squared
                }
                sum += sqrt(least)
            }
            printf "<g transform=\"translate(%d %d)\"><text y=\"-8\">%s</text>\n", left, top, title
            printf "<rect width=\"%d\" height=\"%d\" fill=\"#eef2e4\"/>\n", side, side
            printf "<path d=\"%s\" stroke=\"#2f6b2a\" stroke-width=\"2.8\" stroke-linecap=\"round\"/>\n", dots
            printf "<text y=\"%d\" fill=\"#666\">%d trees, R = %.2f</text></g>\n", side + 16, n,
                sum / n / (0.5 * side / sqrt(n))
        }' "$work/trees.csv"
}

echo '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 880 516" font-family="sans-serif" font-size="12">'
echo '<rect width="880" height="516" fill="#fff"/>'
panel 0 0 'jitter_range 0' "spacing='20' jitter_range='0' cluster_ratio='0'"
panel 1 0 'jitter_range 6' "spacing='20' jitter_range='6' cluster_ratio='0'"
panel 2 0 'jitter_range 30' "spacing='20' jitter_range='30' cluster_ratio='0'"
panel 3 0 'and cluster_ratio 0.2' "spacing='20' jitter_range='30' cluster_ratio='0.2' rejection_number='6'"
column=0
for rejections in 1 6 24 96; do
    panel $column 1 "rejection_number $rejections" \
        "spacing='66' jitter_range='14' cluster_ratio='1' cluster_radius='25' rejection_number='$rejections'"
    column=$((column + 1))
done
echo '</svg>'
