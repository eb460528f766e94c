/* Chooses the sheet's patterns, and maps cards to them. */
#include "compiler/export/sheet.h"

#include "runtime/base/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define MOST_REPEATS 1024
#define PATTERN_SAMPLES 255

static bool has_cells(const bough_sheet *sheet, const bough_part *part) {
    return part->kind == BOUGH_MATERIAL_LEAVES && bough_is_textured(sheet->seed);
}

/* For each vertex, the largest U and V of its card. A mesh file's vertices are in no order, so they spread
 * along the triangles; later passes reach the far half of a creased card. */
static float *card_repeats(const bough_part *part, bough_error *error) {
    float *repeats = bough_allocate(NULL, part->vertex_count, 2 * sizeof *repeats, error);
    for (size_t i = 0; repeats && i < 2 * (size_t)part->vertex_count; i++) {
        repeats[i] = fminf(fmaxf(part->vertices[i / 2].texcoord[i % 2], 1), MOST_REPEATS);
    }
    for (int pass = 0; repeats && pass < 3; pass++) {
        for (uint32_t i = 0; i < part->index_count; i += 3) {
            float *a = repeats + 2 * (size_t)(part->indices[i] - part->first_vertex);
            float *b = repeats + 2 * (size_t)(part->indices[i + 1] - part->first_vertex);
            float *c = repeats + 2 * (size_t)(part->indices[i + 2] - part->first_vertex);
            for (int axis = 0; axis < 2; axis++) {
                float most = a[axis] > b[axis] ? a[axis] : b[axis];
                a[axis] = b[axis] = c[axis] = most > c[axis] ? most : c[axis];
            }
        }
    }
    return repeats;
}

static bough_pattern pattern_of(const bough_part *part, const float *repeats, size_t vertex) {
    bough_pattern pattern = {.repeats = {repeats[2 * vertex], repeats[2 * vertex + 1]}};
    pattern.clump = part->vertices[vertex].leaf[3] > BOUGH_LEAF_CLUMP;
    return pattern;
}

/* 0 for the same pattern. */
static float unlikeness(const bough_pattern *a, const bough_pattern *b) {
    float sum = a->clump == b->clump ? 0.0f : 0.25f;
    for (int axis = 0; axis < 2; axis++) {
        sum += fabsf(a->repeats[axis] - b->repeats[axis]) / (a->repeats[axis] + b->repeats[axis]);
    }
    return sum;
}

static const bough_pattern *nearest_pattern(const bough_sheet *sheet, const bough_pattern *wanted) {
    const bough_pattern *nearest = sheet->patterns;
    for (uint32_t i = 1; i < sheet->pattern_count; i++) {
        nearest = unlikeness(&sheet->patterns[i], wanted) < unlikeness(nearest, wanted) ? &sheet->patterns[i]
                                                                                        : nearest;
    }
    return nearest;
}

static void add_pattern(bough_sheet *sheet, bough_pattern pattern) {
    if (sheet->pattern_count == 0 || unlikeness(nearest_pattern(sheet, &pattern), &pattern) > 0.1f) {
        pattern.first_cell = sheet->cell_count;
        sheet->cell_count += bough_pattern_is_plain(&pattern) ? bough_seed_atlas(sheet->seed).sprites : 1;
        sheet->patterns[sheet->pattern_count++] = pattern;
    }
}

static int compare_areas(const void *first, const void *second) {
    const float *a = ((const bough_pattern *)first)->repeats;
    const float *b = ((const bough_pattern *)second)->repeats;
    float difference = a[0] * a[1] != b[0] * b[1] ? a[0] * a[1] - b[0] * b[1] : a[0] - b[0];
    return (difference > 0) - (difference < 0);
}

bool bough_sheet_add(bough_sheet *sheet, const bough_scene *scene, bough_error *error) {
    const bough_part *part = &scene->parts[scene->part_count - 1];
    if (!has_cells(sheet, part)) {
        return true;
    }
    float *repeats = card_repeats(part, error);
    if (!repeats) {
        return false;
    }
    bough_pattern samples[PATTERN_SAMPLES];
    for (size_t i = 0; i < PATTERN_SAMPLES; i++) {
        samples[i] = pattern_of(part, repeats, i * part->vertex_count / PATTERN_SAMPLES);
    }
    qsort(samples, PATTERN_SAMPLES, sizeof *samples, compare_areas);
    add_pattern(sheet, samples[PATTERN_SAMPLES / 4]);
    add_pattern(sheet, samples[PATTERN_SAMPLES * 3 / 4]);
    free(repeats);
    return true;
}

void bough_sheet_grid(const bough_sheet *sheet, uint32_t grid[2]) {
    grid[1] = (uint32_t)sqrt(sheet->cell_count);
    grid[0] = (sheet->cell_count + grid[1] - 1) / grid[1];
}

float *bough_sheet_uvs(const bough_sheet *sheet, const bough_part *part, bough_error *error) {
    if (!has_cells(sheet, part)) {
        float *uvs = bough_allocate(NULL, part->vertex_count, 2 * sizeof *uvs, error);
        for (size_t i = 0; uvs && i < part->vertex_count; i++) {
            memcpy(uvs + 2 * i, part->vertices[i].texcoord, 2 * sizeof *uvs);
        }
        return uvs;
    }
    bough_atlas atlas = bough_seed_atlas(sheet->seed);
    uint32_t grid[2];
    bough_sheet_grid(sheet, grid);
    float *uvs = card_repeats(part, error);
    for (size_t i = 0; uvs && i < part->vertex_count; i++) {
        const bough_full_vertex *vertex = &part->vertices[i];
        bough_pattern own = pattern_of(part, uvs, i);
        const bough_pattern *shown = nearest_pattern(sheet, &own);
        uint32_t cell = shown->first_cell +
                        (bough_pattern_is_plain(shown) ? (uint32_t)vertex->leaf[2] % atlas.sprites : 0);
        const uint32_t place[2] = {cell % grid[0], cell / grid[0]};
        for (int axis = 0; axis < 2; axis++) {
            float inside = vertex->texcoord[axis] / own.repeats[axis] * (1 - 2 * atlas.margin[axis]);
            uvs[2 * i + axis] = ((float)place[axis] + atlas.margin[axis] + inside) / (float)grid[axis];
        }
    }
    return uvs;
}
