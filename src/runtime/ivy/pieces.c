/* Keeps track of what needs remeshing. A piece is a run of a vine's points, which were born at about the same
 * time and so settle together. After that it changes only when its wood has grown thicker. */
#include "runtime/ivy/state.h"

#define THICKENING_SECONDS 3

/* Thickening visits every point, so a growing vine also waits until one point in so many is new. A slow, long
 * vine would otherwise take a time that grows as its length squared. */
#define THICKENING_GROWTH 256

/* Wood thickens in whole steps of this share of the tip's radius. */
#define RADIUS_STEP 0.25f

static uint32_t piece_of(const ivy_vine *vine, size_t point) {
    return ((const uint32_t *)vine->pieces.items)[point / IVY_PIECE_POINTS];
}

static ivy_piece *piece_at(const bough_ivy *ivy, uint32_t number) {
    return (ivy_piece *)ivy->pieces.items + number;
}

static void mark_changed(bough_ivy *ivy, uint32_t number) {
    if (!piece_at(ivy, number)->changed) {
        piece_at(ivy, number)->changed = true;
        ((uint32_t *)ivy->changed.items)[ivy->changed.count++] = number;
    }
}

bool bough_ivy_next_changed(bough_ivy *ivy, uint32_t *piece) {
    if (ivy->changed.count == 0) {
        return false;
    }
    *piece = ((const uint32_t *)ivy->changed.items)[--ivy->changed.count];
    piece_at(ivy, *piece)->changed = false;
    return true;
}

/* Doubling keeps the copying of a long vine out of most frames. */
static bool room_for(bough_ivy *ivy, bough_array *array, size_t count, size_t size, bough_error *error) {
    return count <= array->capacity ||
           bough_array_enlarge(array, count + count / 2, size, &ivy->def.allocator, error);
}

bool bough_ivy_make_room(bough_ivy *ivy, ivy_vine *vine, bough_error *error) {
    return room_for(ivy, &vine->points, vine->points.count + IVY_SPAN_POINTS, sizeof(ivy_point), error) &&
           room_for(ivy, &vine->leaves, vine->leaves.count + IVY_MOST_LEAVES, sizeof(ivy_leaf), error) &&
           room_for(ivy, &vine->pieces, vine->pieces.count + 1, sizeof(uint32_t), error) &&
           room_for(ivy, &ivy->pieces, ivy->pieces.count + 1, sizeof(ivy_piece), error) &&
           room_for(ivy, &ivy->changed, ivy->pieces.count + 1, sizeof(uint32_t), error) &&
           bough_crowd_reserve(&ivy->crowd, &ivy->def.allocator, error);
}

uint32_t bough_ivy_add_point(bough_ivy *ivy, ivy_vine *vine, const ivy_point *point) {
    uint32_t index = (uint32_t)vine->points.count++;
    ivy_point *added = &ivy_points(vine)[index];
    *added = *point;
    added->next = IVY_NONE;
    added->first_leaf = (uint32_t)vine->leaves.count;
    if (index % IVY_PIECE_POINTS == 0) {
        uint32_t number = (uint32_t)ivy->pieces.count++;
        ((uint32_t *)vine->pieces.items)[vine->pieces.count++] = number;
        *piece_at(ivy, number) =
            (ivy_piece){.vine = (uint32_t)(vine - ivy_vine_at(ivy, 0)), .first_point = index};
    }
    ivy_piece *piece = piece_at(ivy, piece_of(vine, index));
    piece->settles = glm_max(piece->settles, point->arrives + ivy->params.unfold * ivy->params.rate);
    return index;
}

static float radius_for(const bough_ivy_params *params, float carried) {
    float step = RADIUS_STEP * params->tip_radius;
    float gain = step * (float)(int32_t)(params->thickening * sqrtf(carried) / step);
    return glm_min(params->tip_radius + gain, params->max_radius);
}

/* The pipe model: wood is as thick as the stem that it feeds is long. A piece also draws the two points
 * before each of its stems, so a change reaches two points on. */
static bool thicken(bough_ivy *ivy, ivy_vine *vine, bough_error *error) {
    size_t count = vine->points.count;
    if (!bough_array_reserve(&ivy->scratch, count * sizeof(float), 1, &ivy->def.allocator, error)) {
        return false;
    }
    ivy_point *points = ivy_points(vine);
    float *carried = memset(ivy->scratch.items, 0, count * sizeof(float));
    for (size_t i = count - 1; i > 0; i--) {
        carried[points[i].previous] += carried[i] + points[i].length;
    }
    /* From here on, `carried` says how many points further a change is felt. */
    for (size_t i = 0; i < count; i++) {
        float radius = radius_for(&ivy->params, carried[i]);
        carried[i] = radius != points[i].radius ? 2 : i > 0 ? carried[points[i].previous] - 1 : -1;
        points[i].radius = radius;
        if (carried[i] >= 0) {
            mark_changed(ivy, piece_of(vine, i));
        }
    }
    vine->thickened = (uint32_t)count;
    return true;
}

/* Returns whether any piece will change again. The last may yet get more points, and so stays young. */
static bool mark_young(bough_ivy *ivy, ivy_vine *vine) {
    const uint32_t *numbers = vine->pieces.items;
    bool any = false;
    for (uint32_t i = vine->young_piece; i < vine->pieces.count; i++) {
        if (piece_at(ivy, numbers[i])->settles + 1 > (float)vine->clock) {
            mark_changed(ivy, numbers[i]);
            any = true;
        } else if (!any) {
            vine->young_piece = i;
        }
    }
    return any;
}

bool bough_ivy_age(bough_ivy *ivy, ivy_vine *vine, bough_error *error) {
    bool young = mark_young(ivy, vine);
    uint32_t period = (uint32_t)(THICKENING_SECONDS * ivy->params.rate);
    bool due = (vine->clock + (uint32_t)(vine - ivy_vine_at(ivy, 0)) / IVY_BEATS_PER_TICK) % period == 0;
    size_t enough = vine->spent ? 0 : vine->points.count / THICKENING_GROWTH;
    if (due && vine->points.count - vine->thickened > enough && !thicken(ivy, vine, error)) {
        return false;
    }
    vine->done = vine->spent && !young && vine->thickened == vine->points.count;
    return true;
}
