/* The ivy object, and its clock. Time passes in whole beats, so the frame rate cannot matter. */
#include "runtime/ivy/ivy.h"

#include "runtime/base/error.h"
#include "runtime/base/wide_math.h"
#include "runtime/ivy/touch.h"
#include "runtime/seed/seed.h"

#include <float.h>

/* Of a beat. Sixty sixtieths of a second may add up to a hair less than one. */
#define EARLY 0.01

#define CELL_STEPS 2.4f
#define FARTHEST 1e5f

/* A host that passes more has asked for the end. */
#define LONGEST_WAIT 1e9

bough_ivy_def bough_default_ivy_def(void) {
    return (bough_ivy_def){.sun = {-0.4f, 0.7f, 0.6f}, .ground = -FLT_MAX, .scale = 1};
}

bool bough_seed_is_ivy(const bough_seed *seed) {
    return bough_seed_species(seed)->ivy.count > 0;
}

static bough_ivy_params scaled(bough_ivy_params params, float scale) {
    float *lengths[] = {&params.step,        &params.speed,      &params.shoot_length, &params.runner_length,
                        &params.gap,         &params.tip_radius, &params.max_radius,   &params.leaf_size,
                        &params.hang_length, &params.stalk};
    for (size_t i = 0; i < BOUGH_COUNT_OF(lengths); i++) {
        *lengths[i] *= scale;
    }
    params.density /= scale;
    params.thickening *= sqrtf(scale);
    return params;
}

/* Allows for all that the mesher adds to a tube and a card. */
static void take_mesh(bough_ivy *ivy, const bough_mesh_def *mesh) {
    float lobes = mesh->lobes > 0 ? glm_min(mesh->lobe_depth * (1 + 6 * mesh->root_flare), 0.5f) : 0;
    float flare = glm_max(mesh->root_flare, mesh->junction_flare);
    ivy->swell = mesh->radial_scale * (1 + flare) * (1 + mesh->bark_noise + lobes);
    ivy->card_scale = mesh->leaf_scale;
    float fold = w_first(w_angle(w_set(mesh->leaf_fold * BOUGH_TURNS_PER_DEGREE)).sin);
    ivy->fold_sine = mesh->leaf_layout == BOUGH_LEAF_QUAD      ? 0
                     : mesh->leaf_layout == BOUGH_LEAF_CREASED ? fold
                                                               : 1;
}

bool bough_ivy_start(bough_ivy **started, const bough_species *species, const bough_ivy_def *def,
                     bough_error *error) {
    if (!*started && (*started = bough_allocate(&def->allocator, 1, sizeof **started, error))) {
        **started = (bough_ivy){0};
    }
    bough_ivy *ivy = *started;
    if (!ivy) {
        return false;
    }
    bough_ivy_clear(ivy);
    ivy->def = *def;
    ivy->def.scale *= species->scale;
    bough_ivy_set_sun(ivy, def->sun);
    ivy->params = scaled(*(const bough_ivy_params *)species->ivy.items, ivy->def.scale);
    take_mesh(ivy, &species->mesh);
    ivy->standoff = ivy->params.max_radius * ivy->swell / IVY_SNUG;
    wide_angle turn = w_angle(w_set(ivy->params.turn * BOUGH_TURNS_PER_DEGREE));
    ivy->turn_slope = w_first(turn.sin) / w_first(turn.cos);
    ivy->crowd.cells_per_metre = 1 / (CELL_STEPS * ivy->params.step);
    ivy->full_cell = ivy->params.density * ivy->params.step * CELL_STEPS * CELL_STEPS;
    return true;
}

static const char *def_fault(const bough_seed *seed, const bough_ivy_def *def) {
    if (!seed || !bough_seed_is_ivy(seed)) {
        return "the species has no <ivy>";
    }
    if (!def || !def->surface.closest_point || !def->surface.ray_cast) {
        return "the ivy's surface needs both of its callbacks";
    }
    if (!(def->scale >= 0.01f && def->scale <= 100)) {
        return "the ivy's scale is outside 0.01 to 100";
    }
    return def->ground <= FARTHEST ? NULL : "the ivy's ground is not a number below 100 km";
}

bough_ivy *bough_ivy_create(const bough_seed *seed, const bough_ivy_def *def, bough_error *error) {
    const char *fault = def_fault(seed, def);
    bough_ivy *ivy = NULL;
    if (fault) {
        bough_report(error, BOUGH_ERROR_ARGUMENT, "%s", fault);
    } else {
        bough_ivy_start(&ivy, bough_seed_species(seed), def, error);
    }
    return ivy;
}

static void release_all(bough_array *const *arrays, const bough_allocator *allocator) {
    for (; *arrays; arrays++) {
        bough_array_release(*arrays, allocator);
    }
}

void bough_ivy_destroy(bough_ivy *ivy) {
    if (!ivy) {
        return;
    }
    bough_allocator allocator = ivy->def.allocator;
    for (uint32_t i = 0; i < ivy->vines.count; i++) {
        ivy_vine *vine = ivy_vine_at(ivy, i);
        release_all((bough_array *[]){&vine->points, &vine->leaves, &vine->shoots, &vine->pieces, NULL},
                    &allocator);
    }
    release_all((bough_array *[]){&ivy->vines, &ivy->pieces, &ivy->changed, &ivy->scratch, &ivy->stems,
                                  &ivy->nodes, &ivy->cards, NULL},
                &allocator);
    bough_release(&allocator, ivy->crowd.cells);
    bough_release(&allocator, ivy);
}

void bough_ivy_clear(bough_ivy *ivy) {
    ivy->vine_count = ivy->growing = 0;
    ivy->pieces.count = ivy->changed.count = 0;
    ivy->seconds = 0;
    ivy->beats = 0;
    bough_crowd_clear(&ivy->crowd);
}

void bough_ivy_set_sun(bough_ivy *ivy, const float sun[3]) {
    float size = fabsf(sun[0]) + fabsf(sun[1]) + fabsf(sun[2]);
    bool shines = size > 0 && size <= FLT_MAX;
    v3_store(ivy->def.sun,
             shines ? glms_vec3_normalize(glms_vec3_divs(v3_load(sun), size)) : glms_vec3_zero());
}

static bool check_vine(const bough_ivy *ivy, const bough_vine_def *def, bough_error *error) {
    if (!(glms_vec3_norm(v3_load(def->position)) <= FARTHEST) ||
        !(glms_vec3_norm(v3_load(def->facing)) <= FLT_MAX)) {
        return BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT,
                          "a vine's position and facing must be numbers, and it within 100 km of the origin");
    }
    if (!(def->length > 0)) {
        return BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT, "a vine's length must be above 0");
    }
    return def->length <= BOUGH_IVY_MAX_NODES * ivy->params.step ||
           BOUGH_FAIL(error, BOUGH_ERROR_LIMIT, "the vine is too long; the limit is %d steps, or %.0f m",
                      BOUGH_IVY_MAX_NODES, (double)(BOUGH_IVY_MAX_NODES * ivy->params.step));
}

/* The next vine, empty, with any memory that an earlier one left. */
static ivy_vine *fresh_vine(bough_ivy *ivy, bough_error *error) {
    if (!bough_array_reserve(&ivy->vines, ivy->vine_count + 1, sizeof(ivy_vine), &ivy->def.allocator,
                             error)) {
        return NULL;
    }
    ivy_vine *vine = ivy_vine_at(ivy, ivy->vine_count);
    if (ivy->vine_count == ivy->vines.count) {
        *vine = (ivy_vine){0};
        ivy->vines.count++;
    }
    ivy_vine old = *vine;
    *vine =
        (ivy_vine){.points = old.points, .leaves = old.leaves, .shoots = old.shoots, .pieces = old.pieces};
    vine->points.count = vine->leaves.count = vine->shoots.count = vine->pieces.count = 0;
    return vine;
}

bool bough_ivy_spawn(bough_ivy *ivy, const bough_vine_def *def, bough_error *error) {
    ivy_point root = {.radius = ivy->params.tip_radius, .previous = IVY_NONE, .clings = true};
    if (!check_vine(ivy, def, error)) {
        return false;
    }
    if (!bough_ivy_find_root(ivy, def, &root.place)) {
        return BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT,
                          "the nearest surface, if there is one, has no room for a stem above the ground");
    }
    ivy_vine *vine = fresh_vine(ivy, error);
    if (!vine || !bough_ivy_make_room(ivy, vine, error)) {
        return false;
    }
    vine->key = bough_hash_pair(bough_hash(def->variant), ivy->vine_count++);
    vine->wanted_length = def->length;
    bough_ivy_add_point(ivy, vine, &root);
    ivy->growing++;
    return true;
}

static bool beat(bough_ivy *ivy, bough_error *error) {
    for (uint32_t i = (uint32_t)(ivy->beats++ % IVY_BEATS_PER_TICK); i < ivy->vine_count;
         i += IVY_BEATS_PER_TICK) {
        ivy_vine *vine = ivy_vine_at(ivy, i);
        if (vine->done) {
            continue;
        }
        vine->clock++;
        bool grown = vine->spent || bough_ivy_grow_shoots(ivy, vine, error);
        bool aged = bough_ivy_age(ivy, vine, error);
        ivy->growing -= vine->done;
        if (!grown || !aged) {
            return false;
        }
    }
    return true;
}

bool bough_ivy_advance(bough_ivy *ivy, double seconds, bough_error *error) {
    if (!(seconds >= 0)) {
        return BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT, "ivy can only be advanced by 0 seconds or more");
    }
    double beats_per_second = (double)ivy->params.rate * IVY_BEATS_PER_TICK;
    bool to_the_end = seconds > LONGEST_WAIT;
    ivy->seconds += to_the_end ? 0 : seconds;
    uint64_t due = to_the_end ? UINT64_MAX : (uint64_t)(ivy->seconds * beats_per_second + EARLY);
    bool ok = true;
    while (ok && ivy->beats < due && ivy->growing > 0) {
        ok = beat(ivy, error);
    }
    if (to_the_end || !ok) {
        ivy->seconds = (double)ivy->beats / beats_per_second;
    } else {
        ivy->beats = due;
    }
    return ok;
}

bough_ivy_status bough_ivy_get_status(const bough_ivy *ivy) {
    bough_ivy_status status = {ivy->vine_count, ivy->growing, (uint32_t)ivy->pieces.count,
                               .seconds = ivy->seconds};
    for (uint32_t i = 0; i < ivy->vine_count; i++) {
        const ivy_vine *vine = ivy_vine_at(ivy, i);
        status.nodes += vine->nodes;
        status.leaves += (uint32_t)vine->leaves.count;
        status.length += vine->length;
    }
    return status;
}
