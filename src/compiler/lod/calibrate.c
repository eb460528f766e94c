/* Matches each level's silhouette to LOD 0's, by drawing both. */
#include "compiler/lod/grove.h"
#include "compiler/lod/view.h"
#include "runtime/base/vector.h"

#define SIDE 128
/* Parallel rays see the same silhouette from behind, so these stand for eight directions. */
#define VIEWS 4
#define ROOM 1.1f
#define CARD_ROUNDS 6
#define TWIG_ROUNDS 4
#define CLOSE_ENOUGH 0.004f

/* Over all trees and views, in samples. */
typedef struct silhouette {
    float area;
    float reach; /* the root mean square distance from the frame's middle */
} silhouette;

typedef struct studio {
    const bough_grove *grove;
    const bough_sprites *sprites;
    uint32_t trees;
    bough_frame frames[BOUGH_MAX_IMPOSTORS];
    bough_canvas canvas;
    silhouette whole;
    silhouette bare;
} studio;

static void add_samples(const bough_raster *raster, uint64_t sums[2]) {
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            uint32_t covered = raster->samples[y * SIDE + x].triangle != BOUGH_RASTER_EMPTY;
            sums[0] += covered;
            sums[1] +=
                covered * (uint64_t)((x - SIDE / 2) * (x - SIDE / 2) + (y - SIDE / 2) * (y - SIDE / 2));
        }
    }
}

static void draw_round(studio *room, uint32_t tree, const bough_figure *figure, uint64_t sums[2]) {
    bough_frame *frame = &room->frames[tree];
    if (frame->radii.x == 0) {
        *frame = bough_frame_round(figure);
        frame->radii = glms_vec3_scale(frame->radii, ROOM);
    }
    for (uint32_t i = 0; i < VIEWS; i++) {
        float turn = GLM_PIf * ((float)i + (float)tree / (float)room->trees) / VIEWS;
        bough_view view = bough_view_along(frame, v3(sinf(turn), 0, cosf(turn)), SIDE);
        bough_view_draw(&view, figure, &room->canvas);
        add_samples(&room->canvas.raster, sums);
    }
}

/* The first recipe that it is given sets the frames. */
static bool measure(studio *room, const bough_recipe *recipe, bool leaves, silhouette *seen,
                    bough_error *error) {
    uint64_t sums[2] = {1, 1};
    bool ok = true;
    for (uint32_t i = 0; ok && i < room->trees; i++) {
        bough_mesh_def def;
        bough_figure figure = {0};
        ok = bough_fit_recipe(room->grove->trees[i], recipe, &def, error);
        def.leaves = def.leaves && leaves;
        ok = ok && bough_figure_create(&figure, room->grove->trees[i], &def, room->sprites, error);
        if (ok) {
            draw_round(room, i, &figure, sums);
        }
        bough_figure_release(&figure);
    }
    *seen = (silhouette){(float)sums[0], sqrtf((float)sums[1] / (float)sums[0])};
    return ok;
}

/* The stems that stay make up for those that went, though none gets much wider than a pixel. */
static bool calibrate_twigs(studio *room, bough_recipe *recipe, bough_error *error) {
    float thin = room->grove->full.least_radius;
    float thick = glm_clamp(0.6f * room->grove->height / recipe->pixels, thin, 10);
    for (int i = 0; i < TWIG_ROUNDS; i++) {
        silhouette seen;
        recipe->mesh.least_radius = (thin + thick) / 2;
        if (!measure(room, recipe, false, &seen, error)) {
            return false;
        }
        *(seen.area < room->bare.area ? &thin : &thick) = recipe->mesh.least_radius;
    }
    recipe->mesh.least_radius = (thin + thick) / 2;
    return true;
}

/* Moving cards in brings the outline back, and their size then settles the area. */
static bool calibrate_cards(studio *room, bough_recipe *recipe, bough_error *error) {
    bough_mesh_def *def = &recipe->mesh;
    const float start = def->leaf_scale;
    const float added = room->grove->leaf_size * (start - room->grove->full.leaf_scale);
    const float most_inset = glm_clamp(0.25f * added, def->leaf_inset, 100);
    const float radius = glms_vec3_min(room->frames[0].radii) / ROOM;
    for (int i = 0; i < CARD_ROUNDS; i++) {
        silhouette seen;
        if (!measure(room, recipe, true, &seen, error)) {
            return false;
        }
        float lack = room->whole.area / seen.area;
        float swell = seen.reach / room->whole.reach * sqrtf(sqrtf(lack)) - 1;
        if (fabsf(lack - 1) < CLOSE_ENOUGH && (i > 1 || fabsf(swell) < CLOSE_ENOUGH)) {
            break;
        }
        if (i < CARD_ROUNDS / 2) {
            def->leaf_inset =
                glm_clamp(def->leaf_inset + swell * radius, room->grove->full.leaf_inset, most_inset);
        }
        def->leaf_scale = glm_clamp(def->leaf_scale * lack, fmaxf(0.4f * start, 0.01f),
                                    fminf(1.6f * start, BOUGH_LARGEST_LEAF_SCALE));
    }
    return true;
}

static bool calibrate(studio *room, bough_recipe *recipe, bough_error *error) {
    const bough_mesh_def *full = &room->grove->full;
    const bough_mesh_def *own = &recipe->mesh;
    bool fewer_twigs = own->bark && own->min_radius > full->min_radius;
    bool fewer_cards = own->leaf_keep < full->leaf_keep || own->leaf_single != full->leaf_single;
    return (!fewer_twigs || calibrate_twigs(room, recipe, error)) &&
           (!fewer_cards || calibrate_cards(room, recipe, error));
}

bool bough_calibrate_recipes(const bough_grove *grove, uint32_t trees, const bough_sprites *sprites,
                             bough_lods *lods, bough_error *error) {
    studio room = {.grove = grove, .sprites = sprites, .trees = trees};
    const bough_recipe full = {.mesh = grove->full};
    bool ok = bough_canvas_create(&room.canvas, SIDE, error) &&
              measure(&room, &full, true, &room.whole, error) &&
              measure(&room, &full, false, &room.bare, error);
    for (uint32_t i = 0; ok && i < lods->mesh_count; i++) {
        ok = calibrate(&room, &lods->recipes[i], error);
    }
    bough_canvas_release(&room.canvas);
    return ok;
}
