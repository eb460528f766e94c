/* Lays out a run of a vine's points, as they are now, as a skeleton. Every node is pinned, so wood stays on
 * its wall and pieces stay joined while the leaves flutter. */
#include "runtime/base/error.h"
#include "runtime/ivy/state.h"
#include "runtime/skeleton/store.h"

/* Where a point went in the skeleton. */
typedef struct point_spot {
    uint32_t stem; /* IVY_NONE until it has a node */
    uint32_t node; /* within the stem */
} point_spot;

typedef struct point_run {
    const ivy_vine *vine;
    uint32_t first;
    uint32_t end;
    point_spot *spots; /* from `first` */
} point_run;

/* At the ends of the scales' ranges, a size may be one that no tree would take. */
static float allowed_size(float size) {
    return glm_clamp(size, BOUGH_THINNEST, BOUGH_THICKEST);
}

static void add_node(bough_ivy *ivy, vec3s position, float radius) {
    bough_node *node = (bough_node *)ivy->nodes.items + ivy->nodes.count++;
    radius = radius > 0 ? allowed_size(radius) : 0;
    *node = (bough_node){.position = {position.x, position.y, position.z}, .radius = radius, .pin = 1};
}

static bough_stem *start_stem(bough_ivy *ivy, uint32_t id, point_spot from, uint32_t level) {
    bough_stem *stem = (bough_stem *)ivy->stems.items + ivy->stems.count++;
    *stem = (bough_stem){.id = id,
                         .parent = from.stem,
                         .first_node = (uint32_t)ivy->nodes.count,
                         .node_count = 2,
                         .along = (float)from.node,
                         .level = (uint16_t)level};
    return stem;
}

static vec3s axis_of(const bough_ivy *ivy, const ivy_point *point) {
    return ivy_axis(ivy, &point->place, point->radius);
}

/* A stem that goes on from another piece starts a little way back inside it, so that no crack shows. */
static void add_overlap(bough_ivy *ivy, const ivy_point *points, const ivy_point *joint) {
    vec3s at = axis_of(ivy, joint);
    vec3s back = glms_vec3_sub(axis_of(ivy, &points[joint->previous]), at);
    float share = glm_min(2 * joint->radius / (glms_vec3_norm(back) + 1e-9f), 1);
    add_node(ivy, v3_step(at, back, share), 0.8f * joint->radius);
}

static void add_stem(bough_ivy *ivy, const point_run *run, uint32_t first) {
    const ivy_point *points = ivy_points(run->vine);
    float now = (float)run->vine->clock;
    const ivy_point *joint = &points[points[first].previous];
    bool inside = points[first].previous >= run->first;
    point_spot from = inside ? run->spots[points[first].previous - run->first] : (point_spot){IVY_NONE, 0};
    uint32_t index = (uint32_t)ivy->stems.count;
    bough_stem *stem = start_stem(ivy, bough_hash_pair(run->vine->key, first), from, points[first].level);
    if (joint->next == first) {
        add_overlap(ivy, points, joint);
    }
    vec3s last = axis_of(ivy, joint);
    add_node(ivy, last, joint->next == first ? joint->radius : points[first].radius);
    for (uint32_t i = first; i < run->end && points[i].starts < now; i = points[i].next) {
        const ivy_point *point = &points[i];
        run->spots[i - run->first] = (point_spot){index, (uint32_t)ivy->nodes.count - stem->first_node};
        if (point->arrives > now) {
            float share = (now - point->starts) / (point->arrives - point->starts);
            add_node(ivy, glms_vec3_lerp(last, axis_of(ivy, point), share), ivy->params.tip_radius);
        } else {
            last = axis_of(ivy, point);
            add_node(ivy, last, point->radius);
        }
    }
    stem->node_count = (uint32_t)ivy->nodes.count - stem->first_node;
}

/* The stalk is a stem of its own, with the card at its point. */
static void add_leaf(bough_ivy *ivy, const point_run *run, uint32_t index) {
    const ivy_leaf *leaf = (const ivy_leaf *)run->vine->leaves.items + index;
    const ivy_point *point = &ivy_points(run->vine)[leaf->point];
    float time = ((float)run->vine->clock - point->arrives) / (ivy->params.unfold * ivy->params.rate);
    if (time <= 0) {
        return;
    }
    float age = time < 1 ? time * (2 - time) : 1;
    bough_leaf *card = (bough_leaf *)ivy->cards.items + ivy->cards.count++;
    *card = (bough_leaf){.size = allowed_size(leaf->size),
                         .width = allowed_size(leaf->size * ivy->params.leaf_aspect),
                         .stem = (uint32_t)ivy->stems.count,
                         .along = 1,
                         .random = leaf->random,
                         .age = glm_min(age, 1)};
    v3_store(card->direction, leaf->direction);
    v3_store(card->normal, leaf->face);
    start_stem(ivy, bough_hash_pair(~run->vine->key, index), run->spots[leaf->point - run->first],
               point->level + 1U);
    vec3s base = axis_of(ivy, point);
    add_node(ivy, base, ivy->params.tip_radius);
    add_node(ivy, glms_vec3_lerp(base, leaf->foot, age), 0);
}

static bool make_room(bough_ivy *ivy, size_t points, size_t leaves, bough_error *error) {
    const bough_allocator *allocator = &ivy->def.allocator;
    size_t nodes = ivy->nodes.count + 3 * points + 2 * leaves;
    return bough_array_reserve(&ivy->scratch, points * sizeof(point_spot), 1, allocator, error) &&
           bough_array_reserve(&ivy->stems, ivy->stems.count + points + leaves, sizeof(bough_stem), allocator,
                               error) &&
           bough_array_reserve(&ivy->nodes, nodes, sizeof(bough_node), allocator, error) &&
           bough_array_reserve(&ivy->cards, ivy->cards.count + leaves, sizeof(bough_leaf), allocator, error);
}

static bool add_run(bough_ivy *ivy, const ivy_vine *vine, uint32_t first, uint32_t most, bough_error *error) {
    const ivy_point *points = ivy_points(vine);
    bool to_the_end = vine->points.count - first <= most;
    uint32_t end = to_the_end ? (uint32_t)vine->points.count : first + most;
    uint32_t leaves_end = to_the_end ? (uint32_t)vine->leaves.count : points[end].first_leaf;
    if (!make_room(ivy, end - first, leaves_end - points[first].first_leaf, error)) {
        return false;
    }
    point_run run = {vine, first, end, ivy->scratch.items};
    for (uint32_t i = first; i < end; i++) {
        run.spots[i - first] = (point_spot){IVY_NONE, 0};
    }
    for (uint32_t i = first > 0 ? first : 1; i < end; i++) {
        if (run.spots[i - first].stem == IVY_NONE && points[i].starts < (float)vine->clock) {
            add_stem(ivy, &run, i);
        }
    }
    for (uint32_t i = points[first].first_leaf; i < leaves_end; i++) {
        add_leaf(ivy, &run, i);
    }
    return true;
}

bool bough_ivy_skeleton(bough_ivy *ivy, uint32_t piece, bough_skeleton *skeleton, bough_error *error) {
    *skeleton = (bough_skeleton){0};
    ivy->stems.count = ivy->nodes.count = ivy->cards.count = 0;
    bool made = true;
    if (piece == BOUGH_IVY_WHOLE) {
        for (uint32_t i = 0; made && i < ivy->vine_count; i++) {
            made = add_run(ivy, ivy_vine_at(ivy, i), 0, UINT32_MAX, error);
        }
    } else if (piece < ivy->pieces.count) {
        const ivy_piece *chosen = (const ivy_piece *)ivy->pieces.items + piece;
        made = add_run(ivy, ivy_vine_at(ivy, chosen->vine), chosen->first_point, IVY_PIECE_POINTS, error);
    } else {
        return BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT, "there is no piece %lu; the ivy has %lu",
                          (unsigned long)piece, (unsigned long)ivy->pieces.count);
    }
    if (made) {
        *skeleton = (bough_skeleton){ivy->stems.items,           ivy->nodes.items,
                                     ivy->cards.items,           (uint32_t)ivy->stems.count,
                                     (uint32_t)ivy->nodes.count, (uint32_t)ivy->cards.count};
    }
    return made;
}
