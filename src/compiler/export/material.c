#include "compiler/export/material.h"

#include "compiler/image/workers.h"
#include "runtime/base/memory.h"

#include <math.h>
#include <stdlib.h>

/* Texels. A card is rarely drawn smaller before the next level takes over, nor is an impostor worth drawing.
 */
#define SMALLEST_CELL 16
#define SMALLEST_IMPOSTOR 256

static const bough_material plain[BOUGH_MATERIAL_KINDS] = {
    {.name = "bark", .color = {0.16f, 0.11f, 0.07f}, .roughness = 0.9f},
    {.name = "leaves", .cut_out = true, .cutoff = 0.5f, .color = {0.08f, 0.2f, 0.04f}, .roughness = 0.8f},
    {.name = "impostor", .cut_out = true, .cutoff = 0.5f, .roughness = 1},
};

const char *bough_material_name(bough_material_kind kind) {
    return plain[kind].name;
}

const char *bough_map_name(bough_map map) {
    static const char *const names[BOUGH_MAP_COUNT] = {"color", "normal", "roughness", "opacity"};
    return names[map];
}

typedef struct encoding {
    bough_material *material;
    bough_image color;
    bough_image normal; /* its blue is bark's roughness */
    bough_map maps[BOUGH_MAP_COUNT];
    uint32_t count;
} encoding;

static void convert_texel(bough_map map, const uint8_t *from, uint8_t *to, uint32_t channels) {
    for (uint32_t channel = 0; channel < channels; channel++) {
        to[channel] = from[map == BOUGH_MAP_ROUGHNESS ? 2 : map == BOUGH_MAP_OPACITY ? 3 : channel];
    }
    if (map == BOUGH_MAP_NORMAL) {
        float x = (float)from[0] / 127.5f - 1;
        float y = (float)from[1] / 127.5f - 1;
        to[2] = (uint8_t)(128 + 127.49f * sqrtf(fmaxf(0, 1 - x * x - y * y)));
    }
}

static bool encode_map(const encoding *job, bough_map map, bough_error *error) {
    const bough_image *image =
        map == BOUGH_MAP_COLOR || map == BOUGH_MAP_OPACITY ? &job->color : &job->normal;
    static const uint32_t widths[BOUGH_MAP_COUNT] = {3, 3, 1, 2};
    uint32_t channels = map == BOUGH_MAP_COLOR && job->material->cut_out ? 4 : widths[map];
    size_t count = (size_t)image->width * image->height;
    uint8_t *pixels = bough_allocate(NULL, count, channels, error);
    for (size_t i = 0; pixels && i < count; i++) {
        convert_texel(map, image->pixels + 4 * i, pixels + i * channels, channels);
    }
    size_t size = 0;
    uint8_t *png =
        pixels ? bough_image_encode_png(pixels, image->width, image->height, channels, &size, error) : NULL;
    job->material->maps[map] = (bough_bytes){.data = png, .size = size, .capacity = size};
    free(pixels);
    return png != NULL;
}

static bool encode_maps(void *job, uint32_t first, uint32_t step, bough_error *error) {
    const encoding *all = job;
    bool ok = true;
    for (uint32_t i = first; ok && i < all->count; i += step) {
        ok = encode_map(all, all->maps[i], error);
    }
    return ok;
}

/* By the finest level's cells alone. The far levels' clumps are too dense to fade, and would outvote them. */
static bool fit_leaf_cutoff(bough_sheet finest, float *cutoff, bough_error *error) {
    finest.cell_count = finest.pattern_count > 1 ? finest.patterns[1].first_cell : finest.cell_count;
    finest.pattern_count = 1;
    bough_image color = {0};
    bough_image normal = {0};
    bool ok = bough_sheet_paint(&finest, &color, &normal, error) &&
              bough_fit_cutoff(&color, SMALLEST_CELL * finest.cell_count, cutoff, error);
    bough_image_release(&color);
    bough_image_release(&normal);
    return ok;
}

static bool paint(encoding *job, const bough_part *part, const bough_sheet *sheet, bough_error *error) {
    float *cutoff = &job->material->cutoff;
    if (part->kind == BOUGH_MATERIAL_IMPOSTOR) {
        return bough_billboard_paint(part->model->impostor, &job->color, &job->normal, error) &&
               bough_fit_cutoff(&job->color, SMALLEST_IMPOSTOR, cutoff, error);
    }
    if (part->kind == BOUGH_MATERIAL_LEAVES) {
        return fit_leaf_cutoff(*sheet, cutoff, error) &&
               bough_sheet_paint(sheet, &job->color, &job->normal, error);
    }
    job->color = bough_decoded(bough_seed_texture(sheet->seed, BOUGH_TEXTURE_BARK_COLOR), 0, error);
    job->normal = bough_decoded(bough_seed_texture(sheet->seed, BOUGH_TEXTURE_BARK_NORMAL), 0, error);
    return job->color.pixels && job->normal.pixels;
}

bool bough_material_make(bough_material *material, const bough_part *part, const bough_sheet *sheet,
                         bool opacity, bough_error *error) {
    *material = plain[part->kind];
    if (part->kind != BOUGH_MATERIAL_IMPOSTOR && !bough_is_textured(sheet->seed)) {
        return true;
    }
    encoding job = {.material = material,
                    .maps = {BOUGH_MAP_COLOR, BOUGH_MAP_NORMAL,
                             material->cut_out ? BOUGH_MAP_OPACITY : BOUGH_MAP_ROUGHNESS},
                    .count = material->cut_out && !opacity ? 2 : 3};
    bool ok = paint(&job, part, sheet, error) && bough_workers_run(encode_maps, &job, job.count, error);
    bough_image_release(&job.color);
    bough_image_release(&job.normal);
    return ok;
}

void bough_material_release(bough_material *material) {
    for (int map = 0; map < BOUGH_MAP_COUNT; map++) {
        bough_bytes_release(&material->maps[map]);
    }
}
