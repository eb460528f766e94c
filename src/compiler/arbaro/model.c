#include "compiler/arbaro/model.h"

#include <math.h>

/* Samples to either side over which a count's whole steps are smoothed. */
#define SMOOTHING 6

static double envelope_shape(const arbaro_species *species, double ratio) {
    double upper = fmax(1 - species->prune_width_peak.number, 1e-3);
    if (ratio < 0 || ratio > 1) {
        return 0;
    }
    return ratio < upper ? pow(ratio / upper, species->prune_power_high.number)
                         : pow((1 - ratio) / upper, species->prune_power_low.number);
}

double bough_arbaro_shape(const arbaro_species *species, int shape, double ratio) {
    double flame = ratio <= 0.7 ? ratio / 0.7 : (1 - ratio) / 0.3;
    const double shapes[] = {ratio,
                             0.2 + 0.8 * sin(M_PI * ratio),
                             0.2 + 0.8 * sin(M_PI / 2 * ratio),
                             1,
                             0.5 + 0.5 * ratio,
                             flame,
                             1 - 0.8 * ratio,
                             0.5 + 0.5 * flame,
                             envelope_shape(species, ratio)};
    return isfinite(shapes[shape]) ? fmin(fmax(shapes[shape], 0), 1e6) : 0;
}

/* Bough sets stems, or whorls, in the middle of equal shares of a range. */
static arbaro_range range_on_trunk(const arbaro_species *species) {
    const arbaro_census *trunk = &species->trunk;
    double span = trunk->end - trunk->start;
    double gaps = species->level[1].branch_dist.number < ARBARO_WHORL_DIST
                      ? round(span * species->level[0].resolution.number)
                      : INFINITY;
    double margin = span / fmax(fmin(gaps, trunk->branches - 1), 1) / 2;
    return (arbaro_range){fmax(trunk->start - margin, 0), fmin(trunk->end + margin, 1)};
}

/* BranchDist below 1 gathers each segment's children towards its start. */
arbaro_range bough_arbaro_range(const arbaro_species *species, int level) {
    if (level == 0 || level == (int)species->levels.number) {
        return (arbaro_range){0, 1};
    }
    double unused = fmax(1 - arbaro_level_at(species, level)->branch_dist.number, 0);
    return level == 1
               ? range_on_trunk(species)
               : (arbaro_range){0, 1 - unused / arbaro_level_at(species, level - 1)->resolution.number};
}

static double along_parent(const arbaro_species *species, int level, int sample) {
    arbaro_range range = bough_arbaro_range(species, level);
    return range.start + (range.end - range.start) * sample / BOUGH_CURVE_STEPS;
}

void bough_arbaro_lengths(const arbaro_species *species, int level, double samples[ARBARO_SAMPLES]) {
    /* The bare part is a share of the tree's scale here, and not of the trunk. */
    double trunk = species->level[0].length.number;
    double crown = trunk - species->base_size.number;
    for (int i = 0; i < ARBARO_SAMPLES; i++) {
        double at = along_parent(species, level, i);
        double ratio = crown != 0 ? trunk * (1 - at) / crown : INFINITY;
        samples[i] =
            level == 1 ? bough_arbaro_shape(species, (int)species->shape.number, ratio) : 1 - 0.6 * at;
    }
}

/* A negative DownAngleV spreads the angle along the parent rather than at random. */
void bough_arbaro_angles(const arbaro_species *species, int level, double samples[ARBARO_SAMPLES]) {
    const arbaro_level *own = arbaro_level_at(species, level);
    double crown = level == 1 ? 1 - species->base_size.number : 1;
    for (int i = 0; i < ARBARO_SAMPLES; i++) {
        double ratio = level > 0 && crown > 0 ? (1 - along_parent(species, level, i)) / crown : 1;
        samples[i] = own->down_angle.number + fmin(own->down_angle_v.number, 0) * (1 - 2 * ratio);
    }
}

static void smooth(const double *steps, double samples[ARBARO_SAMPLES]) {
    for (int i = 0; i < ARBARO_SAMPLES; i++) {
        int first = i > SMOOTHING ? i - SMOOTHING : 0;
        int end = i + SMOOTHING < ARBARO_SAMPLES ? i + SMOOTHING + 1 : ARBARO_SAMPLES;
        samples[i] = 0;
        for (int j = first; j < end; j++) {
            samples[i] += steps[j] / (end - first);
        }
    }
}

/* Stems are rounded down and a fan to the nearest, but other leaves carry their remainders along. */
void bough_arbaro_counts(const arbaro_species *species, int level, double samples[ARBARO_SAMPLES]) {
    double branches = arbaro_level_at(species, level)->branches.number;
    double leaves = species->leaves.number * species->leaf_quality.number;
    double counts[ARBARO_SAMPLES];
    bough_arbaro_lengths(species, 1, counts);
    for (int i = 0; i < ARBARO_SAMPLES; i++) {
        double at = level > 1 ? along_parent(species, level - 1, i) : 0;
        if (level == (int)species->levels.number) {
            double count =
                fabs(leaves) * bough_arbaro_shape(species, (int)species->leaf_distribution.number, at);
            counts[i] = leaves < 0 ? round(count) : count;
        } else if (level < 2) {
            counts[i] = level == 0 ? branches : species->trunk.branches;
        } else {
            double share = level == 2 ? 0.2 + 0.8 * counts[i] : 1 - 0.5 * at;
            counts[i] = floor(branches * share + 1e-9);
        }
    }
    smooth(counts, samples);
}
