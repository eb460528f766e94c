#include "compiler/arbaro/levels.h"

#include "runtime/params/species.h"

#include <math.h>

#define DEGREE (M_PI / 180)
#define SMOOTH_TRUNK_SEGMENTS 16
#define SEGMENTS_IN_A_COIL 8

/* Bough drops stems under a millimetre, and files use such stubs to hold a tuft. */
#define SHORTEST_MEAN_LENGTH 0.003

/* Metres of radius. Arbaro's output has no thinner stem. */
#define THINNEST_DRAWN 1e-6

/* One level being written. */
typedef struct tier {
    arbaro_tag tag;
    const arbaro_species *species;
    const arbaro_level *own;
    int level;
    double length;  /* the mean, in the model */
    double stretch; /* how much longer Bough's stems are than that */
    double stems;   /* without forks */
    arbaro_census census;
} tier;

static double mean_of(const double samples[ARBARO_SAMPLES]) {
    double sum = (samples[0] + samples[ARBARO_SAMPLES - 1]) / 2;
    for (int i = 1; i < BOUGH_CURVE_STEPS; i++) {
        sum += samples[i];
    }
    return sum / BOUGH_CURVE_STEPS;
}

static double largest_of(const double samples[ARBARO_SAMPLES]) {
    double largest = 0;
    for (int i = 0; i < ARBARO_SAMPLES; i++) {
        largest = fabs(samples[i]) > fabs(largest) ? samples[i] : largest;
    }
    return largest;
}

/* Writes a number, and the curve that multiplies it up to the samples. */
static void write_scaled(arbaro_tag *tag, const char *name, const char *curve, double number,
                         double samples[ARBARO_SAMPLES], const arbaro_value *from) {
    for (int i = 0; i < ARBARO_SAMPLES; i++) {
        samples[i] = number != 0 ? samples[i] / number : 1;
    }
    bough_tag_number(tag, name, number, from);
    bough_tag_curve(tag, curve, samples, from);
}

static double mean_count(const tier *of) {
    double counts[ARBARO_SAMPLES];
    bough_arbaro_counts(of->species, of->level, counts);
    return mean_of(counts);
}

static void write_count(tier *of, double factor, const arbaro_value *from) {
    double counts[ARBARO_SAMPLES];
    bough_arbaro_counts(of->species, of->level, counts);
    for (int i = 0; i < ARBARO_SAMPLES; i++) {
        counts[i] *= factor;
    }
    write_scaled(&of->tag, "count", "count_curve", ceil(largest_of(counts) - 1e-6), counts, from);
}

static bool is_helix(const arbaro_level *level) {
    return level->curve_v.number < 0;
}

static double helix_angle(const arbaro_level *level) {
    return is_helix(level) ? fmin(-level->curve_v.number, 80) : 0;
}

/* The model leaves a stem's first segment straight, where Bough turns it by half a segment's bend. */
static double early_bend(const arbaro_level *level) {
    double share = level->curve_back.number != 0 ? 1 : 0.5;
    return level->resolution.number > 1 ? level->curve.number * share / level->resolution.number : 0;
}

static void write_angle(tier *of, double early) {
    double angles[ARBARO_SAMPLES];
    bough_arbaro_angles(of->species, of->level, angles);
    double turns = 360 * round((mean_of(angles) - early) / 360);
    for (int i = 0; i < ARBARO_SAMPLES; i++) {
        angles[i] -= early + turns;
    }
    write_scaled(&of->tag, "angle", "angle_curve", fmax(fmin(largest_of(angles), 180), -180), angles,
                 &of->own->down_angle);
    bough_tag_number(&of->tag, "angle_variation", fmin(fmax(of->own->down_angle_v.number, 0), 180), NULL);
}

/* A negative Rotate turns to each side of the parent's top. Otherwise the turns, and their errors, add up. */
static void write_rotation(tier *of, double count) {
    double rotate = fmod(of->own->rotate.number, 360);
    bool sides = of->own->rotate.number < 0;
    double variation = fabs(of->own->rotate_v.number) * (sides ? 1 : sqrt(fmax(count / 2, 1)));
    bough_tag_number(&of->tag, "arrangement", sides ? BOUGH_SIDES : BOUGH_SPIRAL, NULL);
    bough_tag_number(&of->tag, "rotate", fabs(rotate), NULL);
    bough_tag_number(&of->tag, "rotate_variation", fmin(variation, 180), NULL);
    bough_tag_number(&of->tag, "azimuth", sides ? 180 : rotate, NULL);
    bough_tag_number(&of->tag, "azimuth_variation", 0, NULL);
}

static void write_places(tier *of, const tier *parent, double count) {
    arbaro_range range = bough_arbaro_range(of->species, of->level);
    double segments = arbaro_level_at(of->species, of->level - 1)->resolution.number;
    double whorls = of->level == 1 ? round(segments * (range.end - range.start)) : segments;
    double whorl = round(count / fmax(whorls, 1));
    bool whorled = of->own->branch_dist.number < ARBARO_WHORL_DIST && of->own->rotate.number > 0 &&
                   whorl > 1 && whorl <= 64;
    bough_tag_number(&of->tag, "start", range.start, NULL);
    bough_tag_number(&of->tag, "end", fmax(range.end, range.start), NULL);
    bough_tag_number(&of->tag, "jitter", fmin(of->own->branch_dist.number, 1) / 2, NULL);
    bough_tag_number(&of->tag, "shared", parent->census.arms > 1, NULL);
    if (!whorled) {
        write_rotation(of, count);
        return;
    }
    bough_tag_number(&of->tag, "arrangement", BOUGH_WHORLED, NULL);
    bough_tag_number(&of->tag, "whorl", whorl, NULL);
    bough_tag_number(&of->tag, "rotate", fmod(whorl * of->own->rotate.number, 360), NULL);
    bough_tag_number(&of->tag, "rotate_variation", fmin(fabs(of->own->rotate_v.number), 180), NULL);
}

static double length_variation(const arbaro_level *level) {
    return fabs(level->length_v.number) / fmax(level->length.number, 1e-9);
}

/* A helix rises by the stem's length, so the stem itself is longer. */
static double stretch_of(const tier *of) {
    return fmax(SHORTEST_MEAN_LENGTH / fmax(of->length, SHORTEST_MEAN_LENGTH / 10), 1) /
           cos(helix_angle(of->own) * DEGREE);
}

/* Bough's trunks lean away from the middle of their patch, so the two reaches add. The model's lean any way.
 */
static double patch_radius(const tier *of) {
    double lean = fmin(fabs(of->own->down_angle.number) + fabs(of->own->down_angle_v.number), 90);
    double reach = of->length * sin(lean * DEGREE) / 2;
    return hypot(0.9 * of->own->branch_dist.number, reach) - reach;
}

static void write_trunk_size(tier *of) {
    const arbaro_species *species = of->species;
    of->length = species->scale.number * of->own->length.number;
    of->stretch = stretch_of(of);
    bough_tag_number(&of->tag, "length", fmax(of->length * of->stretch, SHORTEST_MEAN_LENGTH),
                     &species->scale);
    bough_tag_number(&of->tag, "length_variation", of->stems > 1 ? length_variation(of->own) : 0,
                     &of->own->length_v);
    bough_tag_number(&of->tag, "brood_variation", of->stems > 1 ? 0 : length_variation(of->own),
                     &of->own->length_v);
    bough_tag_number(&of->tag, "radius_ratio",
                     species->ratio.number * species->trunk_scale.number / of->stretch, &species->ratio);
    bough_tag_number(&of->tag, "spread", of->stems > 1 ? patch_radius(of) : 0, &of->own->branch_dist);
    bough_tag_number(&of->tag, "sink", 0.1, NULL);
}

static void write_branch_size(tier *of, const tier *parent) {
    const arbaro_species *species = of->species;
    double lengths[ARBARO_SAMPLES];
    bough_arbaro_lengths(species, of->level, lengths);
    of->length = parent->length * of->own->length.number * mean_of(lengths);
    of->stretch = stretch_of(of);
    double longer = of->stretch / parent->stretch;
    for (int i = 0; i < ARBARO_SAMPLES; i++) {
        lengths[i] *= of->own->length.number * longer;
    }
    write_scaled(&of->tag, "length_ratio", "length_curve", fmax(fmin(largest_of(lengths), 10), 0.001),
                 lengths, &of->own->length);
    bough_tag_number(&of->tag, "length_variation", 0, NULL);
    bough_tag_number(&of->tag, "brood_variation", length_variation(of->own), &of->own->length_v);
    double thinner = of->level == 1 ? species->trunk_scale.number : 1;
    bough_tag_number(&of->tag, "radius_ratio", pow(longer, -species->ratio_power.number) / thinner,
                     &species->ratio_power);
    bough_tag_number(&of->tag, "radius_power", species->ratio_power.number, &species->ratio_power);
    bough_tag_number(&of->tag, "radius_limit", 0.95, NULL);
    bough_tag_number(&of->tag, "thinnest", THINNEST_DRAWN, NULL);
}

/* From 1 to 2 the taper eases off again towards a round end, and above 2 the stem is beaded. */
static void write_taper(tier *of) {
    double taper = of->own->taper.number;
    double radii[ARBARO_SAMPLES];
    for (int i = 0; i < ARBARO_SAMPLES; i++) {
        radii[i] = 1 - fmax(fmin(taper, 2 - taper), 0) * i / BOUGH_CURVE_STEPS;
    }
    bough_tag_curve(&of->tag, "radius_curve", radii, NULL);
    if (taper > 1 && of->level < ARBARO_LEVELS) {
        bough_arbaro_note(of->tag.species, of->own->taper.line, "%dTaper keeps its width, but not its %s",
                          of->level, taper > 2 ? "beads" : "round end");
    }
}

/* The model changes from Curve to CurveBack after the first half of the segments, rounded up. */
static void write_bend(tier *of) {
    double segments = of->own->resolution.number;
    double curve = segments > 1 ? of->own->curve.number : 0;
    double back = segments > 1 ? of->own->curve_back.number : 0;
    double middle = back != 0 ? (ceil(segments / 2) - 0.5) / segments : 0.5;
    bough_tag_number(&of->tag, "bend", back != 0 ? 2 * curve * middle : curve, &of->own->curve);
    bough_tag_number(&of->tag, "bend_back", -2 * back * (1 - middle), &of->own->curve_back);
    bough_tag_number(&of->tag, "bend_middle", middle, NULL);
    bough_tag_number(&of->tag, "bend_variation", 0, NULL);
}

/* Drift and lift, like the bend, start with the second segment. */
static void write_turns(tier *of) {
    double segments = of->own->resolution.number;
    double drift = segments > 1 ? fmax(of->own->curve_v.number, 0) / sqrt(segments) : 0;
    double lift = segments > 1 && of->level > 1 ? of->species->attraction_up.number : 0;
    double onset[ARBARO_SAMPLES];
    for (int i = 0; i < ARBARO_SAMPLES; i++) {
        onset[i] = i > 0.55 * BOUGH_CURVE_STEPS / segments + 1;
    }
    bough_tag_number(&of->tag, "noise", 0, NULL);
    bough_tag_number(&of->tag, "drift", drift, &of->own->curve_v);
    if (drift > 0) {
        bough_tag_curve(&of->tag, "noise_curve", onset, NULL);
    }
    bough_tag_number(&of->tag, "pull", 0, NULL);
    bough_tag_number(&of->tag, "lift", lift, &of->species->attraction_up);
    if (lift != 0) {
        bough_tag_curve(&of->tag, "pull_curve", onset, NULL);
    }
}

/* The forks at each of so many nodes that bring one stem to `arms`, beside `base` at the first. */
static double forks_at_a_node(double arms, double base, double nodes) {
    double low = 0;
    double high = arms;
    for (int i = 0; i < 64; i++) {
        double rate = (low + high) / 2;
        *((1 + base + rate) * pow(1 + rate, nodes - 1) > arms ? &high : &low) = rate;
    }
    return low;
}

static void write_forks(tier *of, double arms, double segments) {
    double base = of->level == 0 ? of->species->base_splits.number : 0;
    double first = 1 / of->own->resolution.number;
    double nodes = round(segments * (1 - first));
    bough_tag_number(&of->tag, "forks", nodes * forks_at_a_node(arms, base, nodes), &of->own->splits);
    bough_tag_number(&of->tag, "base_forks", base, &of->species->base_splits);
    bough_tag_number(&of->tag, "fork_style", BOUGH_FORK_SWEEP, NULL);
    bough_tag_number(&of->tag, "fork_start", first, NULL);
    bough_tag_number(&of->tag, "fork_end", 1, NULL);
    bough_tag_number(&of->tag, "fork_angle", of->own->split_angle.number, &of->own->split_angle);
    bough_tag_number(&of->tag, "fork_angle_variation", fabs(of->own->split_angle_v.number),
                     &of->own->split_angle_v);
    bough_tag_number(&of->tag, "fork_radius", 1, NULL);
    bough_tag_number(&of->tag, "fork_depth", 16, NULL);
}

/* Returns the number of segments. Forks fall on nodes, so only a trunk without any gets more for its flare.
 */
static double write_course(tier *of, double arms) {
    double segments = of->own->resolution.number;
    bool smooth = of->level == 0 && arms == 1 && !is_helix(of->own);
    if (is_helix(of->own)) {
        bough_tag_number(&of->tag, "helix_angle", -of->own->curve_v.number, &of->own->curve_v);
        bough_tag_number(&of->tag, "helix_turns", segments, &of->own->resolution);
        segments = fmin(segments * SEGMENTS_IN_A_COIL, BOUGH_MAX_SEGMENTS);
    }
    segments = smooth && of->stems == 1 ? fmax(segments, SMOOTH_TRUNK_SEGMENTS) : segments;
    bough_tag_number(&of->tag, "segments", segments, &of->own->resolution);
    bough_tag_number(&of->tag, "segment_bias", smooth && of->stems == 1 ? 0.6 : 0, NULL);
    write_bend(of);
    write_turns(of);
    if (arms > 1) {
        write_forks(of, arms, fmin(segments, BOUGH_MAX_SEGMENTS));
    }
    /* Only the stems of level 1 have fewer children when they are shorter. */
    bool thinned = of->species->prune_ratio.number > 0 && of->level == 1 && of->species->levels.number > 2;
    bough_tag_number(&of->tag, "prune_children", thinned ? 0.75 : 0, NULL);
    return segments;
}

double bough_arbaro_leaf_length(const arbaro_species *species) {
    return species->leaf_scale.number / sqrt(species->leaf_quality.number);
}

double bough_arbaro_card_aspect(const arbaro_species *species) {
    return fmin(fmax(species->leaf_scale_x.number, 0.05), 2);
}

/* A fan spreads over Rotate at the stem's end, and its DownAngle tips it. */
static void write_fan(tier *of) {
    bough_tag_number(&of->tag, "arrangement", BOUGH_FAN, NULL);
    bough_tag_number(&of->tag, "angle", fmin(fabs(of->own->rotate.number) / 2, 180), NULL);
    bough_tag_number(&of->tag, "angle_variation",
                     fmin(fabs(of->own->rotate_v.number / of->species->leaves.number), 180), NULL);
    bough_tag_number(&of->tag, "rotate_variation", fmin(fabs(of->own->down_angle_v.number), 180), NULL);
    bough_tag_number(&of->tag, "azimuth_variation", 0, NULL);
    bough_tag_number(&of->tag, "jitter", 0, NULL);
    bough_tag_number(&of->tag, "droop", sin(of->own->down_angle.number * DEGREE), NULL);
}

/* Brings Bough's number of leaves on a forking stem to the model's. Its forks fall on other nodes, and each
 * ends in a leaf, which adds half a leaf on average. */
static double leaf_factor(const tier *stem, double count) {
    double segments = fmin(stem->own->resolution.number, BOUGH_MAX_SEGMENTS);
    double arms = stem->census.arms;
    double rate = segments > 1 ? forks_at_a_node(arms, 0, segments - 1) : 0;
    if (rate < 1e-6 || count <= 0) {
        return 1;
    }
    double wanted = stem->census.segments / segments;
    double abreast = (pow(1 + rate, segments) - 1) / rate / segments;
    return fmax((wanted - (arms - 1) / 2 / count) / abreast, wanted / arms);
}

/* Returns how many a whole stem has, on average. */
static double write_leaves(const tier *parent) {
    const arbaro_species *species = parent->species;
    int level = parent->level + 1;
    tier of = {bough_tag_open(&parent->tag, "leaves"), species, arbaro_level_at(species, level),
               .level = level};
    double count = mean_count(&of);
    write_count(&of, species->leaves.number < 0 ? 1 : leaf_factor(parent, count), &species->leaves);
    if (species->leaves.number < 0) {
        write_fan(&of);
    } else {
        bough_tag_number(&of.tag, "start", 0, NULL);
        bough_tag_number(&of.tag, "carry", true, NULL);
        write_rotation(&of, count);
        write_angle(&of, 0);
        bough_tag_number(&of.tag, "droop", 0, NULL);
    }
    double length = bough_arbaro_leaf_length(species);
    bough_tag_number(&of.tag, "size", length, &species->leaf_scale);
    bough_tag_number(&of.tag, "size_variation", 0, NULL);
    bough_tag_number(&of.tag, "aspect", bough_arbaro_card_aspect(species), NULL);
    bough_tag_number(&of.tag, "offset", species->leaf_stem_length.number * length,
                     &species->leaf_stem_length);
    bough_tag_number(&of.tag, "face_up", species->leaf_bend.number, NULL);
    bough_tag_number(&of.tag, "face_out", species->leaf_bend.number, NULL);
    bough_tag_end(&of.tag, "/>");
    return count;
}

static void write_stems(tier *of, const tier *parent, arbaro_size *size) {
    double count = mean_count(of);
    write_count(of, 1, &of->own->branches);
    of->stems = parent->stems * count;
    if (of->level == 0) {
        write_rotation(of, count);
        write_trunk_size(of);
    } else {
        write_places(of, parent, count);
        write_branch_size(of, parent);
    }
    write_angle(of, early_bend(of->own));
    write_taper(of);
    of->census = bough_arbaro_census(of->species, of->level, of->stems);
    double arms = of->census.arms;
    double segments = write_course(of, arms);
    double abreast = of->census.segments / fmin(of->own->resolution.number, BOUGH_MAX_SEGMENTS);
    size->stems += of->stems * arms;
    size->segments += of->stems * abreast * segments;
    if (of->level == 0 || of->level + 1 < (int)of->species->levels.number ||
        of->species->leaves.number == 0) {
        bough_tag_end(&of->tag, "/>");
        return;
    }
    bough_tag_end(&of->tag, ">");
    size->leaves = of->stems * (of->species->leaves.number < 0 ? arms : abreast) * write_leaves(of);
    bough_bytes_print(of->tag.xml, "  </level>\n");
}

arbaro_size bough_arbaro_write_levels(const arbaro_tag *tree) {
    const arbaro_species *species = tree->species;
    arbaro_size size = {0};
    tier parent = {.stems = 1};
    for (int level = 0; level < (int)species->levels.number; level++) {
        tier of = {bough_tag_open(tree, level == 0 ? "trunk" : "level"), species,
                   arbaro_level_at(species, level), .level = level};
        write_stems(&of, &parent, &size);
        parent = of;
    }
    return size;
}
