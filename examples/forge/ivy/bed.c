#include "forge/ivy/bed.h"

#include "runtime/base/vector.h"

/* Seconds of growth: short enough that a step of many vines fits in a frame. */
#define STEP 0.25

static bough_list vines_of(const ivy_bed *bed) {
    return (bough_list){bed->vines.items, (uint32_t)bed->vines.count};
}

static bool same_vine(const bough_vine_params *first, const bough_vine_params *second) {
    return glms_vec3_eqv(v3_load(first->position), v3_load(second->position)) &&
           glms_vec3_eqv(v3_load(first->facing), v3_load(second->facing)) &&
           first->length == second->length && first->variant == second->variant &&
           first->start == second->start;
}

/* Whether what has grown so far would have grown in this garden too. */
static bool continues(const ivy_bed *bed, const bough_ivy_def *def, const bough_list *vines) {
    bough_ivy_status status = bough_ivy_get_status(bed->ivy);
    const bough_vine_params *wanted = vines->items;
    bool same = status.vines <= vines->count && def->scale == bed->def.scale &&
                glms_vec3_eqv(v3_load(def->sun), v3_load(bed->def.sun)) &&
                (status.vines == vines->count || wanted[status.vines].start >= status.seconds) &&
                vines->count >= bed->vines.count;
    for (uint32_t i = 0; same && i < status.vines; i++) {
        same = same_vine(&wanted[i], (const bough_vine_params *)bed->vines.items + i);
    }
    return same;
}

bool tend_bed(ivy_bed *bed, const bough_garden_params *garden, const bough_seed *seed,
              const bough_host_mesh *host, bough_error *error) {
    const bough_list *vines = &garden->vines;
    bough_ivy_def def = ivy_def_on(host, garden->scale, INFINITY, garden->sun);
    if (!bough_array_reserve(&bed->vines, vines->count, sizeof(bough_vine_params), NULL, error)) {
        return false;
    }
    if (bed->ivy && continues(bed, &def, vines)) {
        bed->clock = bed_is_grown(bed) && vines->count > bed->vines.count
                         ? bough_ivy_get_status(bed->ivy).seconds
                         : bed->clock;
    } else {
        uproot_bed(bed);
        bed->def = def;
        bed->sowings++;
        bed->ivy = bough_ivy_create(seed, &def, error);
    }
    for (bed->vines.count = 0; bed->vines.count < vines->count; bed->vines.count++) {
        ((bough_vine_params *)bed->vines.items)[bed->vines.count] =
            ((const bough_vine_params *)vines->items)[bed->vines.count];
    }
    return bed->ivy != NULL;
}

void uproot_bed(ivy_bed *bed) {
    if (bed->ivy && bed_is_grown(bed)) {
        bed->clock = INFINITY;
    }
    bough_ivy_destroy(bed->ivy);
    bed->ivy = NULL;
}

void release_bed(ivy_bed *bed) {
    uproot_bed(bed);
    bough_array_release(&bed->vines, NULL);
}

void replay_bed(ivy_bed *bed) {
    bough_ivy_clear(bed->ivy);
    bed->clock = 0;
    bed->sowings++;
}

bool step_bed(ivy_bed *bed, bough_error *error) {
    bough_ivy_status status = bough_ivy_get_status(bed->ivy);
    bough_list vines = vines_of(bed);
    /* Nobody waits while nothing grows. */
    if (status.growing == 0 && status.vines < vines.count) {
        status.seconds = fmax(status.seconds, ((const bough_vine_params *)vines.items)[status.vines].start);
        bed->clock = fmax(bed->clock, status.seconds);
    }
    return grow_vines(bed->ivy, &vines, fmin(status.seconds + STEP, bed->clock), error);
}

bool bed_is_grown(const ivy_bed *bed) {
    bough_ivy_status status = bough_ivy_get_status(bed->ivy);
    return status.growing == 0 && status.vines == bed->vines.count;
}

bool bed_is_behind(const ivy_bed *bed) {
    return !bed_is_grown(bed) && bough_ivy_get_status(bed->ivy).seconds < bed->clock - 1e-6;
}

void advance_clock(ivy_bed *bed, double seconds) {
    bed->clock += bed_is_behind(bed) || bed_is_grown(bed) ? 0 : seconds;
}

static bool find_root(const bough_host_mesh *host, vec3s origin, vec3s direction, bough_hit *root) {
    bough_bvh_hit found;
    bool met = bough_bvh_ray_cast(host->bvh, origin.raw, direction.raw, INFINITY, &found);
    float distance = direction.y < 0 ? (host->bounds.min[1] - origin.y) / direction.y : 0;
    met = met || (distance > 0 && bough_bvh_closest_point(host->bvh, v3_step(origin, direction, distance).raw,
                                                          0.1f * bough_host_mesh_size(host), &found));
    if (met) {
        *root = found.hit;
    }
    return met;
}

bool aim_vine(const ivy_bed *bed, const bough_host_mesh *host, const float origin[3],
              const float direction[3], bough_vine_params *vine) {
    bough_hit root;
    if (!find_root(host, v3_load(origin), v3_load(direction), &root)) {
        return false;
    }
    const bough_vine_params *last =
        bed->vines.count ? (bough_vine_params *)bed->vines.items + bed->vines.count - 1 : NULL;
    /* Just ahead of the ivy, which then need not start again. */
    *vine =
        (bough_vine_params){.variant = last ? last->variant + 1 : 0,
                            .start = (float)(floor(bough_ivy_get_status(bed->ivy).seconds * 10) + 1) / 10};
    for (int axis = 0; axis < 3; axis++) {
        vine->position[axis] = roundf(root.position[axis] * 1000) / 1000 + 0.0f;
        vine->facing[axis] = roundf(root.normal[axis] * 100) / 100 + 0.0f;
    }
    return true;
}
