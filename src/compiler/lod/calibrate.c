/* Matches each level's silhouette and brightness to LOD 0's, by drawing both. */
#include "compiler/image/color.h"
#include "compiler/lod/grove.h"
#include "compiler/lod/studio.h"

#define FINE_SIDE 128
#define ROUGH_SIDE 64
#define CARD_ROUNDS 5
#define TWIG_ROUNDS 3
/* Area grows as about this power of the cards' size: 2 if they never overlapped. */
#define AREA_POWER 1.4f
#define CLOSE_ENOUGH 0.004f
/* A cloud of large cards covers about this much less on the GPU than here, as bench_lods shows. */
#define MOST_ALLOWANCE 0.025f

typedef enum sitting {
    BARE,
    LEAFY,
    LIT
} sitting;

typedef struct calibration {
    const bough_grove *grove;
    bough_studio studio;
    bough_sprites sprites;
    uint32_t trees;
} calibration;

static bool measure(calibration *room, const bough_recipe *recipe, sitting kind, bough_tally *seen,
                    bough_error *error) {
    *seen = (bough_tally){.area = 1, .moment = 1};
    bool ok = true;
    for (uint32_t i = 0; ok && i < room->trees; i++) {
        bough_mesh_def def;
        bough_figure figure = {0};
        ok = bough_fit_recipe(room->grove->trees[i], recipe, &def, error);
        def.leaves = def.leaves && kind != BARE;
        ok = ok && bough_figure_create(&figure, room->grove->trees[i], &def, &room->sprites, error);
        if (ok) {
            bough_studio_add(&room->studio, i, &figure, kind == LIT, seen);
        }
        bough_figure_release(&figure);
    }
    return ok;
}

/* The stems that stay make up for those that went, though none gets much wider than a pixel. */
static bool calibrate_twigs(calibration *room, const bough_tally *full, bough_recipe *recipe,
                            bough_error *error) {
    float thin = room->grove->full.least_radius;
    float thick = glm_clamp(0.5f * room->grove->height / recipe->pixels, thin, 10);
    for (int i = 0; i < TWIG_ROUNDS; i++) {
        bough_tally seen;
        recipe->mesh.least_radius = (thin + thick) / 2;
        if (!measure(room, recipe, BARE, &seen, error)) {
            return false;
        }
        *(seen.area < full->area ? &thin : &thick) = recipe->mesh.least_radius;
    }
    recipe->mesh.least_radius = thin;
    return true;
}

/* Moving cards in brings the outline back, and their size then settles the area. */
static bool calibrate_cards(calibration *room, const bough_tally *full, bough_recipe *recipe,
                            bough_error *error) {
    bough_mesh_def *def = &recipe->mesh;
    const bough_mesh_def *own = &room->grove->full;
    const float least_scale = fmaxf(0.4f * def->leaf_scale, 0.01f);
    const float most_scale = fminf(1.6f * def->leaf_scale, BOUGH_LARGEST_LEAF_SCALE);
    const float most_inset =
        glm_clamp(0.15f * room->grove->leaf_size * (def->leaf_scale - own->leaf_scale), own->leaf_inset, 100);
    const float allowance = 1 + MOST_ALLOWANCE * bough_ramp(1, 4.5f, def->leaf_scale / own->leaf_scale);
    const float radius = glms_vec3_min(room->studio.frames[0].radii);
    for (int i = 0; i < CARD_ROUNDS; i++) {
        bough_tally seen;
        if (!measure(room, recipe, LEAFY, &seen, error)) {
            return false;
        }
        float lack = (float)(full->area / seen.area) * allowance;
        float swell = (float)sqrt(seen.moment / full->moment * lack * sqrtf(lack)) - 1;
        if (fabsf(lack - 1) < CLOSE_ENOUGH && (i > 1 || fabsf(swell) < CLOSE_ENOUGH)) {
            break;
        }
        if (i < CARD_ROUNDS - 2) {
            def->leaf_inset = glm_clamp(def->leaf_inset + swell * radius, own->leaf_inset, most_inset);
        }
        def->leaf_scale = glm_clamp(def->leaf_scale * powf(lack, 1 / AREA_POWER), least_scale, most_scale);
    }
    return true;
}

static bool calibrate_light(calibration *room, const bough_tally *full, bough_recipe *recipe,
                            bough_error *error) {
    bough_tally seen;
    if (!measure(room, recipe, LIT, &seen, error)) {
        return false;
    }
    /* More or less wood shows than in LOD 0, so the channels disagree. The two extremes share the error. */
    double least = INFINITY;
    double most = -INFINITY;
    for (int i = 0; i < 3; i++) {
        double excess = 1 - full->light[i] * seen.area / fmax(full->area * seen.light[i], 1e-9);
        least = fmin(least, excess);
        most = fmax(most, excess);
    }
    double response = fmax(1 - seen.dim_light[1] / fmax(seen.light[1], 1e-9), 1e-9);
    float dimming = (float)((least + most) / 2 / response) * (1 - BOUGH_DIM_LIGHT);
    recipe->mesh.leaf_light *= glm_clamp(1 - dimming, 0.25f, 1);
    return true;
}

/* LOD 0 is drawn again for each level, since the sprites' mips change how it looks. */
static bool calibrate(calibration *room, const bough_texture_set *textures, bough_recipe *recipe,
                      bough_error *error) {
    const bough_grove *grove = room->grove;
    const bough_recipe full = {.mesh = grove->full};
    const bough_mesh_def *own = &recipe->mesh;
    bool fewer_twigs = own->bark && own->min_radius > full.mesh.min_radius;
    bool fewer_cards = own->leaf_keep < full.mesh.leaf_keep || own->leaf_single != full.mesh.leaf_single;
    float card_pixels = bough_card_pixels(grove, recipe->pixels);
    bough_tally whole;
    bough_tally bare;
    bool ok = (!fewer_twigs && !fewer_cards) ||
              (bough_sprites_create(&room->sprites, textures, card_pixels, error) &&
               measure(room, &full, LIT, &whole, error));
    ok = ok && (!fewer_twigs ||
                (measure(room, &full, BARE, &bare, error) && calibrate_twigs(room, &bare, recipe, error)));
    ok = ok && (!fewer_cards || (calibrate_cards(room, &whole, recipe, error) &&
                                 calibrate_light(room, &whole, recipe, error)));
    bough_sprites_release(&room->sprites);
    return ok;
}

bool bough_calibrate_recipes(const bough_grove *grove, uint32_t trees, const bough_texture_set *textures,
                             bough_lods *lods, bough_error *error) {
    calibration room = {.grove = grove, .trees = trees};
    bool ok = bough_studio_create(&room.studio, textures ? FINE_SIDE : ROUGH_SIDE, error);
    for (uint32_t i = 0; ok && i < lods->mesh_count; i++) {
        ok = calibrate(&room, textures, &lods->recipes[i], error);
    }
    bough_studio_release(&room.studio);
    return ok;
}
