/* A tree's room is the part of the tree area that is nearer to it than to any other, measured on eight rays.
 */
#include "runtime/placement/placer.h"

#include "runtime/base/wide.h"

#include <math.h>

#define DIAGONAL 0.70710678f

/* The last four are the first four reversed. */
static const float rays[BOUGH_RAYS][2] = {{1, 0},  {DIAGONAL, DIAGONAL},   {0, 1},  {-DIAGONAL, DIAGONAL},
                                          {-1, 0}, {-DIAGONAL, -DIAGONAL}, {0, -1}, {DIAGONAL, -DIAGONAL}};

/* Where the mask is looked at, as shares of the longest ray: closer together for small crowns. */
static const float rings[BOUGH_RINGS] = {0.1f, 0.19f, 0.28f, 0.38f, 0.49f, 0.61f, 0.75f, 0.92f};

/* On a fine grid, looking further than this many spacings would cost much and find nothing. */
static float longest_ray(const bough_placement_rules *rules) {
    return bough_min(rules->max_crown / 2, 3 * rules->spacing);
}

float bough_room_reach(const bough_placement_rules *rules) {
    return 2.01f * longest_ray(rules) / rules->crown_overlap + 0.1f;
}

/* A ray along u crosses the line halfway to a neighbour at n after |n|^2 / (2 n.u) metres. */
static void rays_among_neighbours(const bough_placer *placer, const bough_candidate *tree,
                                  float lengths[BOUGH_RAYS]) {
    const bough_placement_rules *rules = &placer->def.rules;
    const wide across = w_make(rays[0][0], rays[1][0], rays[2][0], rays[3][0]);
    const wide down = w_make(rays[0][1], rays[1][1], rays[2][1], rays[3][1]);
    float reach = bough_room_reach(rules);
    float half = rules->crown_overlap / 2;
    wide most = w_set(half / longest_ray(rules));
    wide least = w_scale(most, -1);
    bough_bin_span columns = bough_bins_between(&placer->bins, 0, tree->x - reach, tree->x + reach);
    bough_bin_span rows = bough_bins_between(&placer->bins, 1, tree->z - reach, tree->z + reach);
    for (int32_t row = rows.first; row <= rows.last; row++) {
        bough_bin_run run = bough_bins_run(&placer->bins, row, columns);
        for (const bough_candidate *other = run.begin; other < run.end; other++) {
            wide x = w_set(other->x - tree->x);
            wide z = w_set(other->z - tree->z);
            /* The small term lets the tree itself count for nothing. */
            wide squared = w_plus(w_mul_add(x, x, w_mul(z, z)), 1e-12f);
            wide nearness = w_div(w_mul_add(x, across, w_mul(z, down)), squared);
            most = w_max(most, nearness);
            least = w_min(least, nearness);
        }
    }
    w_store(lengths, w_div(w_set(half), most));
    w_store(lengths + 4, w_div(w_set(-half), least));
}

void bough_lay_out_probes(bough_placer *placer) {
    bough_probes *probes = &placer->probes;
    float longest = longest_ray(&placer->def.rules);
    float pixels = longest / placer->def.mask.frame.metres_per_pixel;
    for (int ring = 0; ring < BOUGH_RINGS; ring++) {
        probes->ends[ring] = longest * (rings[ring] + (ring > 0 ? rings[ring - 1] : 0)) / 2;
        for (int ray = 0; ray < BOUGH_RAYS; ray++) {
            int32_t *step = probes->steps[ray][ring];
            step[0] = bough_floor(rays[ray][0] * rings[ring] * pixels + 0.5f);
            step[1] = bough_floor(rays[ray][1] * rings[ring] * pixels + 0.5f);
            probes->offsets[ray][ring] = step[1] * (int64_t)placer->mask.width + step[0];
        }
    }
    probes->ends[BOUGH_RINGS] = longest;
    probes->reach = (uint64_t)pixels + 1;
}

/* How many probes in a row are set, for a trunk at the pixel `foot`. It does not stop early, since a wrong
 * guess of the processor's costs more than the loads. */
static uint32_t run_inside(const uint8_t *foot, const int64_t offsets[BOUGH_RINGS]) {
    uint32_t inside = 128;
    uint32_t sum = 0;
    for (int ring = 0; ring < BOUGH_RINGS; ring++) {
        inside &= foot[offsets[ring]];
        sum += inside;
    }
    return sum / 128;
}

/* The same where probes may fall off the mask. */
static uint32_t run_near_edge(const bough_placer *placer, bough_mask_point foot, int ray) {
    const int32_t(*steps)[2] = placer->probes.steps[ray];
    uint32_t run = 0;
    while (run < BOUGH_RINGS &&
           bough_mask_is_set(&placer->mask, foot.x + (int64_t)steps[run][0] * BOUGH_PIXEL,
                             foot.z + (int64_t)steps[run][1] * BOUGH_PIXEL)) {
        run++;
    }
    return run;
}

static void cut_at_mask(const bough_placer *placer, const bough_candidate *tree, float lengths[BOUGH_RAYS]) {
    const bough_mask_reader *mask = &placer->mask;
    const bough_probes *probes = &placer->probes;
    bough_mask_point foot = bough_mask_locate(mask, tree->x, tree->z);
    uint64_t column = (uint64_t)foot.x / BOUGH_PIXEL;
    uint64_t row = (uint64_t)foot.z / BOUGH_PIXEL;
    bool clear = column >= probes->reach && column + probes->reach < mask->width && row >= probes->reach &&
                 row + probes->reach < mask->height;
    for (int ray = 0; ray < BOUGH_RAYS; ray++) {
        uint32_t run = clear ? run_inside(mask->pixels + row * mask->width + column, probes->offsets[ray])
                             : run_near_edge(placer, foot, ray);
        lengths[ray] = bough_min(lengths[ray], probes->ends[run]);
    }
}

float bough_room_of(const bough_placer *placer, const bough_candidate *tree) {
    float lengths[BOUGH_RAYS];
    rays_among_neighbours(placer, tree, lengths);
    if (placer->mask.pixels) {
        cut_at_mask(placer, tree, lengths);
    }
    float squares = 0;
    for (int ray = 0; ray < BOUGH_RAYS; ray++) {
        squares += lengths[ray] * lengths[ray];
    }
    return 2 * sqrtf(squares / BOUGH_RAYS);
}
