/* Builds the hierarchy from the top down, splitting where the surface area heuristic is least. */
#include "runtime/base/error.h"
#include "runtime/base/memory.h"
#include "runtime/surface/bvh.h"

#include <float.h>

#define BINS 12
#define LEAF_TRIANGLES 3
#define FARTHEST 1e9f
/* Past this depth runs are simply halved, which ends within 26 more levels. */
#define HEURISTIC_DEPTH (BOUGH_BVH_DEPTH - 28)

typedef struct box {
    vec3s min;
    vec3s max;
} box;

typedef struct item {
    box box;
    uint32_t triangle;
} item;

/* Sorts items into bins by their centres along one axis. */
typedef struct binning {
    int axis;
    float start;
    float scale;
} binning;

static const box empty_box = {{{FLT_MAX, FLT_MAX, FLT_MAX}}, {{-FLT_MAX, -FLT_MAX, -FLT_MAX}}};

static box joined(box a, box b) {
    return (box){glms_vec3_minv(a.min, b.min), glms_vec3_maxv(a.max, b.max)};
}

static float half_area(box a) {
    vec3s size = glms_vec3_sub(a.max, a.min);
    return size.x * size.y + size.y * size.z + size.z * size.x;
}

static bool read_corners(const bough_triangle_list *list, uint32_t triangle, vec3s corners[3],
                         bough_error *error) {
    for (uint32_t c = 0; c < 3; c++) {
        uint32_t vertex = list->indices ? list->indices[triangle * 3 + c] : triangle * 3 + c;
        if (vertex >= list->vertex_count) {
            return BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT, "triangle %u uses vertex %u, but there are %u",
                              (unsigned)triangle, (unsigned)vertex, (unsigned)list->vertex_count);
        }
        size_t stride = list->stride ? list->stride : sizeof corners[c].raw;
        memcpy(corners[c].raw, (const char *)list->positions + vertex * stride, sizeof corners[c].raw);
        if (!(fabsf(corners[c].x) + fabsf(corners[c].y) + fabsf(corners[c].z) <= FARTHEST)) {
            return BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT, "vertex %u is not a number within 1e9 of 0",
                              (unsigned)vertex);
        }
    }
    return true;
}

/* Returns false for a triangle so thin that rounding would decide its normal. */
static bool make_triangle(const vec3s corners[3], uint32_t index, bough_bvh_triangle *out) {
    vec3s a = glms_vec3_sub(corners[1], corners[0]);
    vec3s b = glms_vec3_sub(corners[2], corners[0]);
    vec3s normal = glms_vec3_cross(glms_vec3_normalize(a), glms_vec3_normalize(b));
    *out = (bough_bvh_triangle){corners[0], {a, b}, glms_vec3_normalize(normal), index};
    return glms_vec3_norm2(normal) > 1e-12f;
}

static bool list_items(const bough_triangle_list *list, item *items, uint32_t *count, bough_error *error) {
    for (uint32_t t = 0; t < list->triangle_count; t++) {
        vec3s c[3];
        bough_bvh_triangle triangle;
        if (!read_corners(list, t, c, error)) {
            return false;
        }
        if (make_triangle(c, t, &triangle)) {
            box around = joined(joined((box){c[0], c[0]}, (box){c[1], c[1]}), (box){c[2], c[2]});
            items[(*count)++] = (item){around, t};
        }
    }
    return true;
}

static int bin_of(const binning *bins, const item *it) {
    float centre = it->box.min.raw[bins->axis] + it->box.max.raw[bins->axis];
    return (int)glm_min((centre - bins->start) * bins->scale, BINS - 1);
}

static binning widest_axis(const item *items, uint32_t count) {
    box centres = empty_box;
    for (uint32_t i = 0; i < count; i++) {
        vec3s centre = glms_vec3_add(items[i].box.min, items[i].box.max);
        centres = joined(centres, (box){centre, centre});
    }
    vec3s size = glms_vec3_sub(centres.max, centres.min);
    int axis = size.x >= size.y && size.x >= size.z ? 0 : size.y >= size.z ? 1 : 2;
    return (binning){axis, centres.min.raw[axis], size.raw[axis] > 1e-20f ? BINS / size.raw[axis] : 0};
}

/* The first bin of the second half; 0 if all the items share one bin. */
static int cheapest_cut(const binning *bins, const item *items, uint32_t count) {
    box boxes[BINS];
    uint32_t counts[BINS] = {0};
    for (int b = 0; b < BINS; b++) {
        boxes[b] = empty_box;
    }
    for (uint32_t i = 0; i < count; i++) {
        int b = bin_of(bins, &items[i]);
        boxes[b] = joined(boxes[b], items[i].box);
        counts[b]++;
    }
    box after[BINS];
    for (int b = BINS - 1; b > 0; b--) {
        after[b] = b == BINS - 1 ? boxes[b] : joined(boxes[b], after[b + 1]);
    }
    box before = empty_box;
    uint32_t passed = 0;
    float least = FLT_MAX;
    int cut = 0;
    for (int b = 1; b < BINS && (passed += counts[b - 1]) < count; b++) {
        before = joined(before, boxes[b - 1]);
        float cost = half_area(before) * (float)passed + half_area(after[b]) * (float)(count - passed);
        if (cost < least) {
            least = cost;
            cut = b;
        }
    }
    return cut;
}

/* Reorders the items into two runs, and returns the length of the first. */
static uint32_t split(item *items, uint32_t count, int depth) {
    binning bins = widest_axis(items, count);
    int cut = depth < HEURISTIC_DEPTH ? cheapest_cut(&bins, items, count) : 0;
    if (cut == 0) {
        return count / 2;
    }
    uint32_t first = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (bin_of(&bins, &items[i]) < cut) {
            item moved = items[i];
            items[i] = items[first];
            items[first++] = moved;
        }
    }
    return first;
}

static box build_node(bough_bvh *bvh, uint32_t index, item *items, uint32_t first, uint32_t count,
                      int depth) {
    box around = empty_box;
    if (count <= LEAF_TRIANGLES) {
        for (uint32_t i = 0; i < count; i++) {
            around = joined(around, items[first + i].box);
        }
        bvh->nodes[index] = (bough_bvh_node){around.min, first, around.max, count};
        return around;
    }
    uint32_t half = split(items + first, count, depth);
    uint32_t child = bvh->node_count;
    bvh->node_count += 2;
    around = build_node(bvh, child, items, first, half, depth + 1);
    around = joined(around, build_node(bvh, child + 1, items, first + half, count - half, depth + 1));
    bvh->nodes[index] = (bough_bvh_node){around.min, child, around.max, 0};
    return around;
}

static bool build(bough_bvh *bvh, const bough_triangle_list *list, item *items, bough_error *error) {
    uint32_t count = 0;
    if (!list_items(list, items, &count, error)) {
        return false;
    }
    bvh->nodes = bough_allocate(&bvh->allocator, (size_t)count * 2, sizeof *bvh->nodes, error);
    bvh->triangles =
        bvh->nodes ? bough_allocate(&bvh->allocator, count, sizeof *bvh->triangles, error) : NULL;
    if (!bvh->triangles) {
        return false;
    }
    if (count > 0) {
        bvh->node_count = 1;
        build_node(bvh, 0, items, 0, count, 0);
    }
    for (uint32_t i = 0; i < count; i++) {
        vec3s corners[3];
        if (read_corners(list, items[i].triangle, corners, NULL)) {
            make_triangle(corners, items[i].triangle, &bvh->triangles[i]);
        }
    }
    return true;
}

static bool check_list(const bough_triangle_list *list, bough_error *error) {
    if (!list || (list->triangle_count > 0 && !list->positions)) {
        return BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT, "the triangle list has no positions");
    }
    if (list->triangle_count > BOUGH_MAX_SURFACE_TRIANGLES) {
        return BOUGH_FAIL(error, BOUGH_ERROR_LIMIT, "the surface has %u triangles, and the limit is %d",
                          (unsigned)list->triangle_count, BOUGH_MAX_SURFACE_TRIANGLES);
    }
    return true;
}

bough_bvh *bough_bvh_create(const bough_triangle_list *list, const bough_allocator *allocator,
                            bough_error *error) {
    bough_bvh *bvh = check_list(list, error) ? bough_allocate(allocator, 1, sizeof *bvh, error) : NULL;
    if (!bvh) {
        return NULL;
    }
    *bvh = (bough_bvh){.allocator = allocator ? *allocator : (bough_allocator){0}};
    item *items = bough_allocate(allocator, list->triangle_count, sizeof *items, error);
    bool built = items && build(bvh, list, items, error);
    bough_release(allocator, items);
    if (!built) {
        bough_bvh_destroy(bvh);
        return NULL;
    }
    return bvh;
}

void bough_bvh_destroy(bough_bvh *bvh) {
    if (bvh) {
        bough_allocator allocator = bvh->allocator;
        bough_release(&allocator, bvh->nodes);
        bough_release(&allocator, bvh->triangles);
        bough_release(&allocator, bvh);
    }
}

bough_bounds bough_bvh_bounds(const bough_bvh *bvh) {
    bough_bounds bounds = {{0}, {0}};
    if (bvh->node_count > 0) {
        v3_store(bounds.min, bvh->nodes[0].min);
        v3_store(bounds.max, bvh->nodes[0].max);
    }
    return bounds;
}
