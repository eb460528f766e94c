/* Matches each level's silhouette and brightness to LOD 0's, by drawing both. */
#include "compiler/image/color.h"
#include "compiler/image/workers.h"
#include "compiler/lod/grove.h"
#include "compiler/lod/studio.h"
#include "compiler/lod/turned.h"

#define FINE_SIDE 128
#define ROUGH_SIDE 64
#define CARD_ROUNDS 7
#define LIGHT_ROUNDS 2
#define LEAST_RESPONSE 0.005
#define TWIG_ROUNDS 3
/* Area grows as about this power of the cards' size: 2 if they never overlapped. */
#define AREA_POWER 1.6f
/* About how tall a tree is in a shadow map of 512 texels. */
#define SHADOW_PIXELS 380.0f
/* A denser clump covers little more. */
#define MOST_DENSITY 2.0f
#define CLOSE_ENOUGH 0.004f
/* On the GPU, large clumps cover about this much less than here, and small or turned ones are as much darker.
 */
#define ALLOWANCE 0.015f
#define LARGE_CLUMP_KEEP 0.11f

typedef enum sitting {
    BARE,
    LEAFY,
    LIT
} sitting;

typedef struct calibration {
    const bough_grove *grove;
    bough_studio studios[BOUGH_MAX_IMPOSTORS];
    bough_sprites sprites[2]; /* as cards show them, and as turned clumps do */
    uint32_t trees;
} calibration;

typedef struct portraits {
    calibration *room;
    const bough_recipe *recipe;
    sitting kind;
    bough_tally seen[BOUGH_MAX_IMPOSTORS];
} portraits;

static bool measure_trees(void *job, uint32_t first, uint32_t step, bough_error *error) {
    portraits *now = job;
    calibration *room = now->room;
    bool ok = true;
    for (uint32_t i = first; ok && i < room->trees; i += step) {
        bough_mesh_def def;
        bough_figure figure = {0};
        ok = bough_fit_recipe(room->grove->trees[i], now->recipe, &def, error);
        def.leaves = def.leaves && now->kind != BARE;
        ok = ok && bough_figure_create(&figure, room->grove->trees[i], &def,
                                       &room->sprites[def.clump_density > 0], error);
        if (ok) {
            bough_studio_add(&room->studios[i], i, &figure, now->kind == LIT, &now->seen[i]);
        }
        bough_figure_release(&figure);
    }
    return ok;
}

static bool measure(calibration *room, const bough_recipe *recipe, sitting kind, bough_tally *seen,
                    bough_error *error) {
    portraits now = {.room = room, .recipe = recipe, .kind = kind};
    bool ok = bough_workers_run(measure_trees, &now, room->trees, error);
    *seen = (bough_tally){.area = 1, .moment = 1};
    for (const bough_tally *own = now.seen; own < now.seen + room->trees; own++) {
        seen->area += own->area;
        seen->moment += own->moment;
        for (int trial = 0; trial < BOUGH_TRIALS; trial++) {
            seen->contrast[trial] += own->contrast[trial];
            for (int i = 0; i < 3; i++) {
                seen->color[trial][i] += own->color[trial][i];
            }
        }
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

/* It rises from 0 to 1 as the cards grow to `scale` times LOD 0's. */
static float growth(const calibration *room, const bough_mesh_def *def, float scale) {
    return bough_ramp(1, scale, def->leaf_scale / room->grove->full.leaf_scale);
}

/* Moving cards in brings the outline back, and their size then settles the area. */
static bool calibrate_cards(calibration *room, const bough_tally *full, bough_recipe *recipe,
                            bough_error *error) {
    bough_mesh_def *def = &recipe->mesh;
    const bough_mesh_def *own = &room->grove->full;
    const float least_scale = fmaxf(0.4f * def->leaf_scale, 0.01f);
    const float most_scale = fminf(3 * def->leaf_scale, BOUGH_LARGEST_LEAF_SCALE);
    const float most_inset =
        glm_clamp(0.15f * room->grove->leaf_size * (def->leaf_scale - own->leaf_scale), own->leaf_inset, 100);
    const float radius = glms_vec3_min(room->studios[0].frame.radii);
    for (int i = 0; i < CARD_ROUNDS; i++) {
        bough_tally seen;
        if (!measure(room, recipe, LEAFY, &seen, error)) {
            return false;
        }
        float lack = (float)(full->area / seen.area) * (1 + ALLOWANCE * growth(room, def, 3));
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

/* Density settles the area of turned clumps. What it cannot, their spread does. Area grows as the cube root
 * of density in a full crown, and faster in a sparse one, which shows as a step that overshoots. */
static bool calibrate_turned(calibration *room, const bough_tally *full, bough_recipe *recipe,
                             bough_error *error) {
    bough_mesh_def *def = &recipe->mesh;
    const float least = def->clump_density;
    float power = 3;
    float before = 1;
    def->clump_density = least > 0 ? 1 : 0;
    for (int i = 0; least > 0 && i < CARD_ROUNDS; i++) {
        bough_tally seen;
        if (!measure(room, recipe, LEAFY, &seen, error)) {
            return false;
        }
        float lack = glm_clamp((float)(full->area / seen.area), 0.5f, 2);
        if (fabsf(lack - 1) < CLOSE_ENOUGH) {
            break;
        }
        power = (lack - 1) * (before - 1) < 0 ? fmaxf(power / 2, 1) : power;
        before = lack;
        float density = glm_clamp(def->clump_density * powf(lack, power), least, MOST_DENSITY);
        float left = lack / powf(density / def->clump_density, 1 / power);
        def->clump_spread = fminf(def->clump_spread * left, BOUGH_LARGEST_SPREAD);
        def->clump_density = density;
    }
    return true;
}

static double contrast_of(const bough_tally *seen, int trial) {
    return seen->contrast[trial] / fmax(seen->color[trial][1], 1e-9);
}

static float light_allowance(const calibration *room, const bough_mesh_def *def) {
    if (def->clump_density > 0) {
        return 1 + ALLOWANCE;
    }
    return def->leaf_keep > LARGE_CLUMP_KEEP ? 1 + ALLOWANCE * growth(room, def, 1.8f) : 1;
}

/* Depth settles how much brighter the crown is with the sun behind the eye, and leaf_light then its colour.
 * More or less wood shows than in LOD 0, so each channel has its own. */
static bool calibrate_light(calibration *room, const bough_tally *full, bough_recipe *recipe,
                            bough_error *error) {
    bough_mesh_def *def = &recipe->mesh;
    const float allowance = light_allowance(room, def);
    for (int round = 0; round < LIGHT_ROUNDS; round++) {
        bough_tally seen;
        if (!measure(room, recipe, LIT, &seen, error)) {
            return false;
        }
        double lack = contrast_of(full, BOUGH_AS_IT_IS) - contrast_of(&seen, BOUGH_AS_IT_IS);
        double response = contrast_of(&seen, BOUGH_DEEPER) - contrast_of(&seen, BOUGH_AS_IT_IS);
        float steps = round > 0 ? 0 : glm_clamp((float)(lack / fmax(response, LEAST_RESPONSE)), -1, 1);
        def->leaf_depth = glm_clamp(def->leaf_depth + steps * BOUGH_DEEPER_BY, -1, 1);
        for (int i = 0; i < 3; i++) {
            double now = seen.color[BOUGH_AS_IT_IS][i] + 1;
            double expected = now + steps * (seen.color[BOUGH_DEEPER][i] + 1 - now);
            double dimming = fmin(log((seen.color[BOUGH_DIMMER][i] + 1) / now), -LEAST_RESPONSE);
            double wanted = log((full->color[BOUGH_AS_IT_IS][i] + 1) * allowance / fmax(expected, 1));
            float gain = glm_clamp(powf(BOUGH_DIMMER_LIGHT, (float)(wanted / dimming)), 0.5f, 2);
            def->leaf_light[i] = fminf(def->leaf_light[i] * gain, 4);
        }
    }
    return true;
}

static bool paint_sprites(calibration *room, const bough_texture_set *textures, float pixels,
                          bough_error *error) {
    float card = bough_card_pixels(room->grove, pixels);
    float shadow = bough_card_pixels(room->grove, fmaxf(pixels, SHADOW_PIXELS));
    return bough_sprites_create(&room->sprites[0], textures, card, shadow, error) &&
           bough_sprites_create(&room->sprites[1], textures, BOUGH_TURNED_SHRINK * card,
                                BOUGH_TURNED_SHRINK * shadow, error);
}

/* LOD 0 is drawn again for each level, since the sprites' mips change how it looks. */
static bool calibrate(calibration *room, const bough_texture_set *textures, uint32_t lod,
                      bough_recipe *recipe, bough_error *error) {
    const bough_grove *grove = room->grove;
    const bough_recipe full = {.mesh = grove->full};
    const bough_mesh_def *own = &recipe->mesh;
    bool fewer_twigs = own->bark && own->min_radius > full.mesh.min_radius;
    bool fewer_cards = own->leaf_keep < full.mesh.leaf_keep || own->leaf_single != full.mesh.leaf_single;
    bough_tally whole;
    bough_tally bare;
    bool ok = (!fewer_twigs && !fewer_cards) || (paint_sprites(room, textures, recipe->pixels, error) &&
                                                 measure(room, &full, LIT, &whole, error));
    ok = ok && (!fewer_twigs ||
                (measure(room, &full, BARE, &bare, error) && calibrate_twigs(room, &bare, recipe, error)));
    ok = ok &&
         (!fewer_cards ||
          (calibrate_cards(room, &whole, recipe, error) && bough_shape_clumps(grove, lod, recipe, error) &&
           calibrate_turned(room, &whole, recipe, error) && calibrate_light(room, &whole, recipe, error)));
    bough_sprites_release(&room->sprites[0]);
    bough_sprites_release(&room->sprites[1]);
    return ok;
}

bool bough_calibrate_recipes(const bough_grove *grove, uint32_t trees, const bough_texture_set *textures,
                             bough_recipe *recipes, uint32_t count, bough_error *error) {
    calibration room = {.grove = grove, .trees = trees};
    bool ok = true;
    for (uint32_t i = 0; ok && i < trees; i++) {
        ok = bough_studio_create(&room.studios[i], textures ? FINE_SIDE : ROUGH_SIDE, error);
    }
    for (uint32_t i = 0; ok && i < count; i++) {
        ok = calibrate(&room, textures, i, &recipes[i], error);
    }
    for (uint32_t i = 0; i < trees; i++) {
        bough_studio_release(&room.studios[i]);
    }
    return ok;
}
