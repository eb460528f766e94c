/* Lends a tree the impostor of another variant. */
#include "runtime/base/vector.h"
#include "runtime/base/wide.h"
#include "runtime/lod/lods.h"
#include "runtime/seed/seed.h"

#define SAMPLES 512
#define WIDTH_BY_DENSITY 0.25f
#define LEAST_SPREAD 1e-3f

typedef struct moments {
    wide sum;
    wide squares;
    float count;
} moments;

/* The fourth lane is not used. */
BOUGH_INLINE void add_point(moments *all, wide point) {
    all->sum = w_add(all->sum, point);
    all->squares = w_mul_add(point, point, all->squares);
    all->count++;
}

/* Unlike a box, these are not thrown by one stray limb. The steps are odd, so as not to fall in with pairs.
 */
bough_crown_shape bough_crown_shape_of(const bough_skeleton *skeleton) {
    moments all = {w_set(0), w_set(0), 0};
    for (uint32_t i = 0; i < skeleton->leaf_count; i += skeleton->leaf_count / SAMPLES | 1) {
        const bough_leaf *leaf = &skeleton->leaves[i];
        add_point(&all,
                  w_mul_add(w_load(leaf->direction), w_set(leaf->offset + leaf->size), w_load(leaf->anchor)));
    }
    for (uint32_t i = 0; i < skeleton->stem_count; i += skeleton->stem_count / (SAMPLES / 8) | 1) {
        const bough_stem *stem = &skeleton->stems[i];
        add_point(&all, w_load(&skeleton->nodes[stem->first_node]));
        add_point(&all, w_load(&skeleton->nodes[stem->first_node + stem->node_count - 1]));
    }
    bough_crown_shape shape;
    float count = all.count > 0 ? all.count : 1;
    for (int axis = 0; axis < 3; axis++) {
        shape.middle[axis] = w_lane(all.sum, axis) / count;
        float variance = w_lane(all.squares, axis) / count - shape.middle[axis] * shape.middle[axis];
        shape.spread[axis] = sqrtf(glm_max(variance, 0) + LEAST_SPREAD * LEAST_SPREAD);
    }
    shape.parts = 1 + (float)skeleton->leaf_count + (float)skeleton->stem_count;
    return shape;
}

/* About as high as the crown's top. */
static float stature(const bough_crown_shape *shape) {
    return fabsf(shape->middle[1]) + 2 * shape->spread[1];
}

static bough_impostor_fit stretch(const bough_crown_shape *from, const bough_crown_shape *to) {
    bough_impostor_fit fit = {.scale = {to->spread[0] / from->spread[0], stature(to) / stature(from),
                                        to->spread[2] / from->spread[2]}};
    /* A crown with more in it covers more, which a little width makes up for. */
    float density = to->parts / (from->parts * 0.5f * (fit.scale[0] + fit.scale[2]) * fit.scale[1]);
    float width = 1 + WIDTH_BY_DENSITY * glm_clamp(density - 1, -0.5f, 0.5f);
    fit.scale[0] *= width;
    fit.scale[2] *= width;
    float height = glm_max(from->middle[1], stature(from) / 4);
    for (int i = 0, axis = 0; i < 2; i++, axis += 2) {
        fit.lean[i] = (to->middle[axis] - from->middle[axis] * fit.scale[axis]) / height;
    }
    return fit;
}

/* How far a fit distorts the impostor, and what it leaves unmatched: the depth of the crown. */
static float strain(const bough_impostor_fit *fit, const bough_crown_shape *from,
                    const bough_crown_shape *to) {
    vec3s change = glms_vec3_subs(v3_load(fit->scale), 1);
    float depth = to->spread[1] / (from->spread[1] * fit->scale[1]) - 1;
    return glms_vec3_norm2(change) + fit->lean[0] * fit->lean[0] + fit->lean[1] * fit->lean[1] +
           4 * depth * depth;
}

bough_impostor_fit bough_default_impostor_fit(void) {
    return (bough_impostor_fit){.scale = {1, 1, 1}};
}

const bough_impostor *bough_seed_impostor(const bough_seed *seed, uint32_t index) {
    const bough_lods *lods = bough_seed_lods(seed);
    return index < lods->impostor_count ? &lods->impostors[index] : NULL;
}

static bough_crown_shape quarter_turned(bough_crown_shape shape) {
    return (bough_crown_shape){{shape.middle[2], shape.middle[1], -shape.middle[0]},
                               {shape.spread[2], shape.spread[1], shape.spread[0]},
                               shape.parts};
}

/* Turning makes four impostors of each, so that one of them leans nearly the tree's way. */
static bough_impostor_fit best_fit(const bough_tree *tree, const bough_seed *seed, uint32_t turns) {
    const bough_lods *lods = bough_seed_lods(seed);
    bough_skeleton skeleton = bough_tree_skeleton(tree);
    bough_crown_shape shape = bough_crown_shape_of(&skeleton);
    bough_impostor_fit best = bough_default_impostor_fit();
    float least = FLT_MAX;
    for (uint32_t i = 0; i < lods->impostor_count; i++) {
        bough_crown_shape own = lods->impostors[i].info.shape;
        for (uint32_t turn = 0; turn < turns; turn++, own = quarter_turned(own)) {
            bough_impostor_fit fit = stretch(&own, &shape);
            float cost = strain(&fit, &own, &shape);
            if (cost < least) {
                least = cost;
                best = fit;
                best.index = i;
                best.quarter_turns = turn;
            }
        }
    }
    return best;
}

bough_impostor_fit bough_tree_fit_impostor(const bough_tree *tree, const bough_seed *seed) {
    return best_fit(tree, seed, 4);
}

bough_impostor_fit bough_tree_fit_billboard(const bough_tree *tree, const bough_seed *seed) {
    return best_fit(tree, seed, 1);
}
