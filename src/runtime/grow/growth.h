/* What the parts of the level grower share. They work on a stem or leaf in each lane, and no lane depends
 * on another, so a stem comes out the same whatever it is batched with. */
#ifndef BOUGH_GROW_GROWTH_H
#define BOUGH_GROW_GROWTH_H

#include "runtime/base/wide_vector.h"
#include "runtime/grow/grow.h"

/* Metres. Sizes multiply from level to level, so they need bounds of their own. */
#define SHORTEST_STEM 0.001f
#define LONGEST_STEM 2000.0f
#define THINNEST_STEM 0.0001f
#define THICKEST_STEM 100.0f

/* What a random number is for. The values are part of every tree's shape. */
typedef enum bough_purpose {
    FOR_SCALE,
    FOR_BROOD,
    FOR_PLACE,
    FOR_SHAPE,
    FOR_NOISE,
    FOR_FORKS,
    FOR_ENVELOPE,
    FOR_COLONY,
    FOR_DRIFT
} bough_purpose;

/* One growing tree. */
typedef struct bough_growth {
    bough_store *store;
    bough_grow_memory *memory;
    const bough_species *species;
    const bough_surroundings *surroundings;
    bough_error *error;
    uint32_t variant;
    float scale;
} bough_growth;

/* What children need to know of their parent. A fork is described as the whole stem whose end it stands in
 * for, so that children take the same places on it. */
typedef struct bough_sprout {
    float length;
    float radius;        /* at the base */
    float place;         /* where it stands among its siblings, 0 to 1 */
    float share;         /* of a full number of children */
    uint32_t first_step; /* the segment that it starts at: above 0 for a fork */
    uint32_t generation; /* of forks */
} bough_sprout;

/* The stems of one level, as a range of the store's. */
typedef struct bough_tier {
    const bough_level_params *params;
    uint32_t first;
    uint32_t count;
    bool colonized; /* each has segments of its own, and its sprout describes its outer part */
} bough_tier;

BOUGH_INLINE uint32_t bough_key(const bough_growth *growth, uint32_t seed, bough_purpose purpose) {
    return bough_hash_pair(bough_hash_pair(bough_hash(growth->variant), seed), purpose);
}

/* The share of a stem's length that lies before a node, given the share of its segments that does. */
BOUGH_INLINE float bough_biased(float bias, float share) {
    return share * (1 - bias + bias * share);
}

BOUGH_INLINE wide w_curve(const bough_curve *curve, wide x) {
    return curve->flat ? w_set(curve->points[0][1]) : w_table(curve->table, w_scale(x, BOUGH_CURVE_STEPS));
}

#endif
