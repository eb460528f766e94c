#include "support/forests.h"

#include "runtime/base/hash.h"
#include "support/trees.h"

#include <stdlib.h>

bough_mask patchy_mask(uint32_t side, float metres_per_pixel, uint32_t seed) {
    uint8_t *pixels = calloc(side, side);
    assert_non_null(pixels);
    for (uint32_t patch = 0; patch < side * side / 1500; patch++) {
        uint32_t key = bough_hash_pair(bough_hash(seed), patch);
        int64_t x = bough_hash_pair(key, 0) % side;
        int64_t y = bough_hash_pair(key, 1) % side;
        int64_t radius = 3 + bough_hash_pair(key, 2) % (patch % 4 ? 10 : 45);
        for (int64_t row = y > radius ? y - radius : 0; row <= y + radius && row < side; row++) {
            for (int64_t column = x > radius ? x - radius : 0; column <= x + radius && column < side;
                 column++) {
                if ((row - y) * (row - y) + (column - x) * (column - x) <= radius * radius) {
                    pixels[row * side + column] = 255;
                }
            }
        }
    }
    return (bough_mask){pixels, {side, side, 0, 0, metres_per_pixel}};
}

bool mask_holds(const bough_mask *mask, double x, double z) {
    const bough_map_frame *frame = &mask->frame;
    double column = floor(x / frame->metres_per_pixel) - frame->left;
    double row = floor(z / frame->metres_per_pixel) - frame->top;
    return column >= 0 && column < frame->width && row >= 0 && row < frame->height &&
           mask->pixels[(size_t)row * frame->width + (size_t)column] >= 128;
}

bough_rectangle square_of_side(float side) {
    return (bough_rectangle){{0, 0}, {side, side}};
}

bough_placed place_trees(const bough_placer_def *def, const bough_rectangle *area) {
    bough_error error;
    bough_placed placed = {0};
    bough_placer *placer = bough_placer_create(def, &error);
    assert_succeeds(placer && bough_placer_place(placer, area, &placed, &error), error);
    bough_placed copy = {calloc(placed.count + 1, sizeof *placed.instances), placed.count};
    for (size_t i = 0; i < placed.count; i++) {
        copy.instances[i] = placed.instances[i];
    }
    bough_placer_destroy(placer);
    return copy;
}

double nearest_neighbour(const bough_placed *placed, size_t index) {
    const float *own = placed->instances[index].position;
    double least = INFINITY;
    for (size_t i = 0; i < placed->count; i++) {
        double x = placed->instances[i].position[0] - own[0];
        double z = placed->instances[i].position[2] - own[2];
        least = i != index && x * x + z * z < least ? x * x + z * z : least;
    }
    return sqrt(least);
}

bough_planting *small_planting(void) {
    static const char *const species[] = {
        "<tree name='Low'><trunk length='5'/><level count='8'><leaves count='6'/></level></tree>",
        "<tree name='Tall'><trunk length='14'/><level count='9'><leaves count='6'/></level></tree>"};
    bough_planting *planting = calloc(1, sizeof *planting);
    assert_non_null(planting);
    planting->rules = bough_default_placer_def().rules;
    planting->distinct_limit = 20;
    planting->variants = 3;
    planting->cell_size = 32;
    for (; planting->species_count < 2; planting->species_count++) {
        test_seed seed = seed_from_xml(species[planting->species_count]);
        planting->mix[planting->species_count] = (bough_mix_entry){1, 8, 0.5f, 1.5f};
        planting->seeds[planting->species_count] = seed.seed;
        planting->compiled[planting->species_count] = seed.compiled;
    }
    return planting;
}

void release_planting(bough_planting *planting) {
    bough_planting_release(planting);
    free(planting);
}

bough_placed plant_square(const bough_planting *planting, float side) {
    bough_placer_def def = bough_planting_placer_def(planting);
    bough_rectangle area = square_of_side(side);
    bough_placed placed = place_trees(&def, &area);
    bough_planting_share_variants(planting, &placed);
    return placed;
}

bough_exported export_trees(const bough_planting *planting, const bough_placed *placed, const char *path) {
    bough_error error;
    bough_exported exported;
    assert_succeeds(bough_export_forest(planting, placed, BOUGH_FITTING_LOD, path, &exported, &error), error);
    return exported;
}
