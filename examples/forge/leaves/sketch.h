/* One sprite of a document's spray as leaf meshes in 3D, to look at and pick from. */
#ifndef BOUGH_FORGE_LEAVES_SKETCH_H
#define BOUGH_FORGE_LEAVES_SKETCH_H

#include "compiler/painter/model.h"
#include "forge/document/document.h"
#include "forge/leaves/choice.h"

/* How far in front of the canvas anything is painted, at least, as a share of its length. */
#define PAINT_LIFT 0.03f

/* Starts zeroed. It points into the document's reading, so renew it after every change. */
struct spray_sketch {
    const bough_spray_params *spray;
    uint32_t sprite; /* counted from 0 */
    float front;     /* the z at which a painted leaf lies over all that are scattered */
    uint64_t key;    /* changes with what it holds */
    uint64_t brush_keys[BOUGH_MAX_BRUSHES];
    bough_brush brushes[BOUGH_MAX_BRUSHES];
    bough_sprig sprig;
    bough_sprig_mesh mesh;
};

/* A `sprite` past the last gives the last. A failure leaves it with no leaves. */
bool renew_sketch(spray_sketch *sketch, const document *doc, uint32_t sprite, bough_error *error);
void release_sketch(spray_sketch *sketch);

/* From the stalk's foot to the tip, laid flat. */
static inline float leaf_length(const bough_laid_leaf *leaf) {
    return leaf->brush->high[1] * leaf->scale;
}

/* The nearest leaf that a ray meets where it is solid. */
leaf_choice pick_leaf(const spray_sketch *sketch, vec3s origin, vec3s direction);

/* NULL if this sprite has no such leaf. */
const bough_laid_leaf *find_leaf(const spray_sketch *sketch, leaf_choice choice);

/* The <place> that gives this leaf, or would. */
bough_place_params place_of(const spray_sketch *sketch, const bough_laid_leaf *leaf);

/* The `rotation` that points a leaf along `axis`, with its upper side towards `face`. */
void rotation_of(vec3s axis, vec3s face, float degrees[3]);

/* Sets its `position`, to a tenth of a millimetre. */
void set_foot(bough_place_params *place, vec3s foot);

#endif
