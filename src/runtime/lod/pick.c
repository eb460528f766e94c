#include "runtime/lod/lods.h"

bough_ladder bough_lods_ladder(const bough_lods *lods, float impostor_pixels) {
    bough_ladder ladder = {.count = lods->mesh_count, .mesh_count = lods->mesh_count, .fade = BOUGH_LOD_FADE};
    for (uint32_t i = 0; i < lods->mesh_count; i++) {
        ladder.pixels[i] = lods->recipes[i].pixels;
    }
    if (lods->impostor_count > 0) {
        float last = ladder.pixels[ladder.count - 1] / (1 + BOUGH_LOD_FADE);
        ladder.pixels[ladder.count++] =
            lods->mesh_count > 1 && last < impostor_pixels ? last : impostor_pixels;
    }
    return ladder;
}

float bough_screen_size(float height, float distance, float focal_pixels) {
    return height * focal_pixels / (distance > 1e-6f ? distance : 1e-6f);
}

bough_lod_choice bough_pick_lod(const bough_ladder *ladder, float pixels) {
    uint32_t count = ladder->count < BOUGH_MAX_LODS ? ladder->count : BOUGH_MAX_LODS;
    uint32_t next = 1;
    while (next < count && pixels <= ladder->pixels[next]) {
        next++;
    }
    bough_lod_choice choice = {next - 1, 0};
    if (next < count) {
        /* A fade never starts before the one above it has ended. */
        float end = ladder->pixels[next];
        float start = end * (1 + ladder->fade);
        start = next > 1 && ladder->pixels[next - 1] < start ? ladder->pixels[next - 1] : start;
        choice.blend = pixels < start ? (start - pixels) / (start - end) : 0;
    }
    return choice;
}
