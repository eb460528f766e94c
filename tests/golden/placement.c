/* The forests that go into the hash. Every rule is spelled out, so that a new default changes nothing. */
#include "digest.h"

#include <stdlib.h>

#define SIDE 300

/* Rings of wood and meadow. */
static void draw_mask(uint8_t *pixels) {
    for (int z = 0; z < SIDE; z++) {
        for (int x = 0; x < SIDE; x++) {
            pixels[z * SIDE + x] = ((x - 70) * (x - 70) + (z - 110) * (z - 110)) / 4000 % 3 == 2 ? 0 : 255;
        }
    }
}

static bool digest_forest(digest *sum, const uint8_t *pixels, bool detected) {
    static const bough_mix_entry mix[] = {{3, 14, 0.4f, 1.2f}, {1, 5, 0.5f, 1.5f}};
    bough_placer_def def = {.rules = {7, 7.3f, 4, 0.3f, 11, 9, 0.7f, 3.1f, 7, 20, 1.4f, 0.1f, 0.6f},
                            .mix = mix,
                            .species_count = 2,
                            .mask = {pixels, {SIDE, SIDE, -20, 10, 0.6f}},
                            .detected = detected,
                            .centres = (const bough_tree_centre[]){{40, 40, 1}, {90.3f, 20.1f, 0.4f}},
                            .centre_count = 2,
                            .height_map = {(const float[]){1, 2.3f, 7, 4}, {2, 2, 0, 0, 90}},
                            .max_instances = 10000};
    bough_placed placed = {0};
    bough_placer *placer = bough_placer_create(&def, &sum->error);
    bool ok = placer && bough_placer_place(placer, NULL, &placed, &sum->error) &&
              (placed.count > 100 || fail_digest(sum, "too few trees were placed"));
    digest_bytes(sum, placed.instances, placed.count * sizeof *placed.instances);
    trace_digest(sum, "placement");
    bough_placer_destroy(placer);
    return ok;
}

bool digest_placement(digest *sum) {
    uint8_t *pixels = malloc((size_t)SIDE * SIDE);
    if (!pixels) {
        return fail_digest(sum, "out of memory");
    }
    draw_mask(pixels);
    bool ok = digest_forest(sum, pixels, false) && digest_forest(sum, pixels, true);
    free(pixels);
    return ok;
}
