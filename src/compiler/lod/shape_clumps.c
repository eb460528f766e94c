/* Shapes turned clumps after the leaves that they stand for. */
#include "compiler/lod/grove.h"
#include "compiler/lod/turned.h"

#define SAMPLES 512
/* Between the usual sizes of LODs 2 and 3. Turned cards overlap more, which on a larger tree costs too many
 * pixels. */
#define MOST_PIXELS 181
/* A clump with so few sprites to its radius looks spotty below this density. A finer one may be thinner. */
#define FEW_SPRITES 2.5f
#define SPOTTY_DENSITY 0.9f

static float squared_gap(const bough_figure *figure, vec3s point) {
    float least = INFINITY;
    for (uint32_t i = figure->bark_vertices; i < figure->vertex_count; i += 4) {
        least = glm_min(least, glms_vec3_distance2(figure->vertices[i].pivot, point));
    }
    return least;
}

static float mean_size(const bough_figure *figure) {
    float sum = 0;
    for (uint32_t i = figure->bark_vertices; i < figure->vertex_count; i++) {
        sum += bough_clump_size(&figure->vertices[i]);
    }
    return sum / (float)(figure->vertex_count - figure->bark_vertices);
}

static void follow_leaves(const bough_skeleton *skeleton, const bough_figure *figure, bough_mesh_def *def) {
    float count = 0;
    float gaps = 0;
    float upright = 0;
    float size[2] = {0, 0};
    for (uint32_t i = 0; i < skeleton->leaf_count; i += skeleton->leaf_count / SAMPLES | 1) {
        const bough_leaf *leaf = &skeleton->leaves[i];
        gaps += squared_gap(
            figure, v3_step(v3_load(leaf->anchor), v3_load(leaf->direction), leaf->offset + leaf->size / 2));
        upright += glm_pow2(leaf->direction[1]);
        size[0] += leaf->width;
        size[1] += leaf->size;
        count++;
    }
    def->clump_aspect = glm_clamp(size[0] / size[1], 0.01f, 100);
    /* From the side, half of a leaf's level part shows. */
    def->clump_tilt = glm_deg(atan2f(sqrtf(glm_max(count - upright, 0) / 2), sqrtf(upright)));
    /* A disc whose density falls as 1 - r^2 has a variance of a sixth along each axis. */
    float radius = sqrtf(6 * (gaps / count / 3 + glm_pow2(bough_turned_sprite(def, 1)) / 48));
    def->clump_spread = glm_clamp(radius / mean_size(figure), 1e-4f, BOUGH_LARGEST_SPREAD);
    float coarseness = glm_min(FEW_SPRITES * bough_turned_sprite(def, 1) / radius, 1);
    def->clump_density = glm_max(SPOTTY_DENSITY * coarseness * coarseness, 0.01f);
}

/* Fronds and leaves on a wall are lit by their own faces, and keep them. LOD 0 is seen from close by. */
static bool may_turn(const bough_grove *grove, uint32_t lod, const bough_recipe *recipe) {
    return lod > 0 && recipe->pixels <= MOST_PIXELS && recipe->mesh.leaf_single &&
           recipe->mesh.leaf_tile > 0 && recipe->mesh.leaf_normal_card <= 0.5f && !grove->climbs;
}

bool bough_shape_clumps(const bough_grove *grove, uint32_t lod, bough_recipe *recipe, bough_error *error) {
    recipe->mesh.clump_flatness = grove->flatness;
    if (!may_turn(grove, lod, recipe)) {
        return true;
    }
    bough_mesh_def def;
    bough_figure figure = {0};
    bool ok = bough_fit_recipe(grove->trees[0], recipe, &def, error);
    def.clump_density = def.clump_spread = 1; /* any values put the pivots in the middle */
    ok = ok && bough_figure_create(&figure, grove->trees[0], &def, &(bough_sprites){.count = 1}, error);
    if (ok && figure.vertex_count > figure.bark_vertices) {
        bough_skeleton skeleton = bough_tree_skeleton(grove->trees[0]);
        follow_leaves(&skeleton, &figure, &recipe->mesh);
    }
    bough_figure_release(&figure);
    return ok;
}
