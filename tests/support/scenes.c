#include "support/scenes.h"

#include "runtime/base/hash.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static void grid_point(const bough_bounds *box, int face, scene_style style, const int at[2], float out[3]) {
    int axis = face / 2;
    float wave = style.bumps;
    for (int i = 0; i < 2; i++) {
        int along = (axis + 1 + i) % 3;
        out[along] = box->min[along] + (box->max[along] - box->min[along]) * (float)at[i] / (float)style.cuts;
        wave *= at[i] % style.cuts == 0 ? 0 : sinf(out[along] * 11);
    }
    out[axis] = (face % 2 ? box->max[axis] : box->min[axis]) + wave;
}

static float *add_quad(float *out, const bough_bounds *box, int face, scene_style style, int quad) {
    static const int corners[2][3][2] = {{{0, 0}, {1, 0}, {1, 1}}, {{0, 0}, {1, 1}, {0, 1}}};
    for (int half = 0; half < 2; half++) {
        uint32_t coin = bough_hash_pair((uint32_t)face, (uint32_t)(quad * 2 + half)) & 1;
        bool flipped = style.messy ? coin : face % 2 == 0;
        for (int c = 0; c < 3; c++, out += 3) {
            const int *corner = corners[half][flipped ? 2 - c : c];
            grid_point(box, face, style,
                       (int[]){quad % style.cuts + corner[0], quad / style.cuts + corner[1]}, out);
        }
    }
    if (style.messy) {
        memcpy(out, out - 9, 6 * sizeof *out);
        memcpy(out + 6, out - 9, 3 * sizeof *out);
        out += 9;
    }
    return out;
}

test_scene scene_of_boxes(const bough_bounds *boxes, int count, scene_style style) {
    int quads = style.cuts * style.cuts;
    test_scene scene = {.box_count = count,
                        .triangle_count = (uint32_t)(count * 6 * quads * (2 + style.messy))};
    memcpy(scene.boxes, boxes, (size_t)count * sizeof *boxes);
    float *positions = malloc((size_t)scene.triangle_count * 9 * sizeof *positions);
    if (positions) {
        float *out = positions;
        for (int i = 0; i < count * 6 * quads; i++) {
            out = add_quad(out, &boxes[i / (6 * quads)], i / quads % 6, style, i % quads);
        }
        bough_triangle_list list = {positions, 0, NULL, scene.triangle_count * 3, scene.triangle_count};
        scene.bvh = bough_bvh_create(&list, NULL, NULL);
    }
    free(positions);
    return scene;
}

float depth_in_scene(const test_scene *scene, const float point[3]) {
    float deepest = -INFINITY;
    for (const bough_bounds *box = scene->boxes; box < scene->boxes + scene->box_count; box++) {
        float depth = INFINITY;
        for (int axis = 0; axis < 3; axis++) {
            depth = fminf(depth, fminf(point[axis] - box->min[axis], box->max[axis] - point[axis]));
        }
        deepest = fmaxf(deepest, depth);
    }
    return deepest;
}
