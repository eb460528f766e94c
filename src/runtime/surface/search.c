/* Closest points and rays. Both walk the hierarchy nearest child first, and skip what lies past their best.
 */
#include "runtime/base/wide.h"
#include "runtime/surface/bvh.h"

#include <float.h>

/* Triangles count as this share larger, so that no ray slips through the edge that two of them share. */
#define EDGE_SLACK 1e-5f
#define MISSED FLT_MAX

typedef struct search {
    vec3s origin;
    vec3s direction;
    vec3s inverse; /* of the direction */
    float best;    /* a ray's distance, or the square of a point's */
    const bough_bvh_triangle *triangle;
    float u, v;
} search;

typedef enum search_kind {
    CLOSEST_POINT,
    FIRST_HIT,
    ANY_HIT
} search_kind;

BOUGH_INLINE float point_to_box(const search *s, const bough_bvh_node *node) {
    vec3s inside = glms_vec3_minv(glms_vec3_maxv(s->origin, node->min), node->max);
    return glms_vec3_distance2(inside, s->origin);
}

BOUGH_INLINE float ray_to_box(const search *s, const bough_bvh_node *node) {
    float enter = 0;
    float leave = FLT_MAX;
    for (int axis = 0; axis < 3; axis++) {
        float low = (node->min.raw[axis] - s->origin.raw[axis]) * s->inverse.raw[axis];
        float high = (node->max.raw[axis] - s->origin.raw[axis]) * s->inverse.raw[axis];
        /* A ray that runs exactly along a face gives NaN, which these comparisons pass over. */
        bool backwards = s->inverse.raw[axis] < 0;
        enter = glm_max(backwards ? high : low, enter);
        leave = glm_min(backwards ? low : high, leave);
    }
    return enter * (1 - EDGE_SLACK) <= leave ? enter : MISSED;
}

BOUGH_INLINE void offer(search *s, const bough_bvh_triangle *triangle, float measure, float u, float v) {
    if (measure <= s->best) {
        s->best = measure;
        s->triangle = triangle;
        s->u = u;
        s->v = v;
    }
}

/* How far along `edge` it comes closest to `offset`, and the square of the gap there. */
BOUGH_INLINE float along_edge(vec3s offset, vec3s edge, float *gap) {
    float along = glm_clamp_zo(glms_vec3_dot(offset, edge) / glms_vec3_norm2(edge));
    *gap = glms_vec3_norm2(v3_step(offset, edge, -along));
    return along;
}

BOUGH_INLINE void point_to_triangle(search *s, const bough_bvh_triangle *t) {
    vec3s offset = glms_vec3_sub(s->origin, t->corner);
    float height = glms_vec3_dot(offset, t->normal);
    if (height * height > s->best) {
        return;
    }
    vec3s inwards = glms_vec3_cross(t->edges[1], t->normal);
    float area = glms_vec3_dot(t->edges[0], inwards);
    float u = glms_vec3_dot(offset, inwards);
    float v = glms_vec3_dot(offset, glms_vec3_cross(t->normal, t->edges[0]));
    if (u >= 0 && v >= 0 && u + v <= area && area > 0) {
        offer(s, t, height * height, u / area, v / area);
        return;
    }
    float gap = 0;
    if (v < 0) {
        float along = along_edge(offset, t->edges[0], &gap);
        offer(s, t, gap, along, 0);
    }
    if (u < 0) {
        float along = along_edge(offset, t->edges[1], &gap);
        offer(s, t, gap, 0, along);
    }
    if (u + v > area) {
        vec3s third = glms_vec3_sub(t->edges[1], t->edges[0]);
        float along = along_edge(glms_vec3_sub(offset, t->edges[0]), third, &gap);
        offer(s, t, gap, 1 - along, along);
    }
}

/* Moeller and Trumbore's test. */
BOUGH_INLINE void ray_to_triangle(search *s, const bough_bvh_triangle *t) {
    vec3s p = glms_vec3_cross(s->direction, t->edges[1]);
    float determinant = glms_vec3_dot(t->edges[0], p);
    if (determinant == 0) {
        return;
    }
    float scale = 1 / determinant;
    vec3s offset = glms_vec3_sub(s->origin, t->corner);
    float u = glms_vec3_dot(offset, p) * scale;
    if (u < -EDGE_SLACK || u > 1 + EDGE_SLACK) {
        return;
    }
    vec3s q = glms_vec3_cross(offset, t->edges[0]);
    float v = glms_vec3_dot(s->direction, q) * scale;
    float distance = glms_vec3_dot(t->edges[1], q) * scale;
    if (v >= -EDGE_SLACK && u + v <= 1 + EDGE_SLACK && distance >= 0) {
        offer(s, t, distance, u, v);
    }
}

BOUGH_INLINE float to_box(const search *s, const bough_bvh_node *node, search_kind kind) {
    return kind == CLOSEST_POINT ? point_to_box(s, node) : ray_to_box(s, node);
}

BOUGH_INLINE void visit_leaf(const bough_bvh *bvh, const bough_bvh_node *leaf, search *s, search_kind kind) {
    for (uint32_t i = 0; i < leaf->count; i++) {
        if (kind == CLOSEST_POINT) {
            point_to_triangle(s, &bvh->triangles[leaf->first + i]);
        } else {
            ray_to_triangle(s, &bvh->triangles[leaf->first + i]);
        }
    }
}

BOUGH_INLINE void walk(const bough_bvh *bvh, search *s, search_kind kind) {
    const bough_bvh_node *waiting[BOUGH_BVH_DEPTH];
    float measures[BOUGH_BVH_DEPTH];
    int count = bvh->node_count > 0;
    waiting[0] = bvh->nodes;
    measures[0] = 0;
    while (count > 0 && !(kind == ANY_HIT && s->triangle)) {
        const bough_bvh_node *node = waiting[--count];
        float measure = measures[count];
        while (measure <= s->best && node->count == 0) {
            const bough_bvh_node *children = &bvh->nodes[node->first];
            float first = to_box(s, &children[0], kind);
            float second = to_box(s, &children[1], kind);
            node = children + (second < first);
            measure = glm_min(first, second);
            waiting[count] = children + !(second < first);
            measures[count] = glm_max(first, second);
            count += measures[count] <= s->best;
        }
        if (measure <= s->best) {
            visit_leaf(bvh, node, s, kind);
        }
    }
}

static void describe(const search *s, float distance, vec3s towards_asker, bough_bvh_hit *out) {
    const bough_bvh_triangle *t = s->triangle;
    *out = (bough_bvh_hit){.hit.distance = distance, .triangle = t->index, .u = s->u, .v = s->v};
    v3_store(out->hit.normal,
             glms_vec3_scale(t->normal, glms_vec3_dot(t->normal, towards_asker) < 0 ? -1 : 1));
    v3_store(out->hit.position, v3_step(v3_step(t->corner, t->edges[0], s->u), t->edges[1], s->v));
}

bool bough_bvh_closest_point(const bough_bvh *bvh, const float point[3], float reach, bough_bvh_hit *hit) {
    search s = {.origin = v3_load(point), .best = reach >= 0 ? glm_min(reach * reach, MISSED / 2) : -1};
    walk(bvh, &s, CLOSEST_POINT);
    if (s.triangle && hit) {
        describe(&s, sqrtf(s.best), glms_vec3_sub(s.origin, s.triangle->corner), hit);
    }
    return s.triangle != NULL;
}

bool bough_bvh_ray_cast(const bough_bvh *bvh, const float origin[3], const float direction[3], float reach,
                        bough_bvh_hit *hit) {
    search s = {
        .origin = v3_load(origin), .direction = v3_load(direction), .best = glm_min(MISSED / 2, reach)};
    for (int axis = 0; axis < 3; axis++) {
        s.inverse.raw[axis] = direction[axis] != 0 ? 1 / direction[axis] : INFINITY;
    }
    if (!hit) {
        walk(bvh, &s, ANY_HIT);
        return s.triangle != NULL;
    }
    walk(bvh, &s, FIRST_HIT);
    if (s.triangle) {
        describe(&s, s.best, glms_vec3_negate(s.direction), hit);
    }
    return s.triangle != NULL;
}

static bool closest_point_callback(void *user, const float point[3], float reach, bough_hit *hit) {
    bough_bvh_hit found = {0};
    bool any = bough_bvh_closest_point(user, point, reach, &found);
    *hit = found.hit;
    return any;
}

static bool ray_cast_callback(void *user, const float origin[3], const float direction[3], float reach,
                              bough_hit *hit) {
    bough_bvh_hit found = {0};
    bool any = bough_bvh_ray_cast(user, origin, direction, reach, &found);
    *hit = found.hit;
    return any;
}

bough_surface bough_bvh_surface(const bough_bvh *bvh) {
    return (bough_surface){closest_point_callback, ray_cast_callback, (void *)bvh};
}
