/* A tree's room is the part of the tree area that is nearer to it than to any other, measured on eight rays.
 */
#include "runtime/placement/placer.h"

#include "runtime/base/wide.h"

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
BOUGH_INLINE void rays_among_neighbours(const bough_placer *placer, const bough_batch *trees,
                                        wide lengths[BOUGH_RAYS]) {
    const bough_placement_rules *rules = &placer->def.rules;
    bough_bin_span columns = bough_bins_near(&placer->bins, 0, trees->x, bough_room_reach(rules));
    bough_bin_span rows = bough_bins_near(&placer->bins, 1, trees->z, bough_room_reach(rules));
    wide most[4] = {w_set(0), w_set(0), w_set(0), w_set(0)};
    wide least[4] = {w_set(0), w_set(0), w_set(0), w_set(0)};
    for (int32_t row = rows.first; row <= rows.last; row++) {
        bough_bin_run run = bough_bins_run(&placer->bins, row, columns);
        for (const bough_candidate *other = run.begin; other < run.end; other++) {
            wide x = w_sub(w_set(other->x), trees->x);
            wide z = w_sub(w_set(other->z), trees->z);
            /* The small term lets the tree itself count for nothing. */
            wide squared = w_plus(w_mul_add(x, x, w_mul(z, z)), 1e-12f);
            x = w_div(x, squared);
            z = w_div(z, squared);
            const wide nearness[4] = {x, w_add(x, z), z, w_sub(z, x)};
            for (int ray = 0; ray < 4; ray++) {
                most[ray] = w_max(most[ray], nearness[ray]);
                least[ray] = w_min(least[ray], nearness[ray]);
            }
        }
    }
    for (int ray = 0; ray < BOUGH_RAYS; ray++) {
        wide nearness = w_plus(w_abs(ray < 4 ? most[ray] : least[ray - 4]), 1e-12f);
        wide length = w_div(w_set(rules->crown_overlap / (ray % 2 ? 2 * DIAGONAL : 2)), nearness);
        lengths[ray] = w_min(length, w_set(longest_ray(rules)));
    }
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

/* Fills one lane of each ray's length. */
static void rays_in_mask(const bough_placer *placer, const bough_candidate *tree, int lane,
                         float lengths[BOUGH_RAYS][4]) {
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
        lengths[ray][lane] = probes->ends[run];
    }
}

wide bough_room_of(const bough_placer *placer, const bough_batch *trees) {
    float inside[BOUGH_RAYS][4] = {{0}};
    for (int lane = 0; placer->mask.pixels && lane < trees->count; lane++) {
        rays_in_mask(placer, &trees->first[lane], lane, inside);
    }
    wide lengths[BOUGH_RAYS];
    rays_among_neighbours(placer, trees, lengths);
    wide squares = w_set(0);
    for (int ray = 0; ray < BOUGH_RAYS; ray++) {
        wide length = placer->mask.pixels ? w_min(lengths[ray], w_load(inside[ray])) : lengths[ray];
        squares = w_mul_add(length, length, squares);
    }
    return w_sqrt(w_scale(squares, 4.0f / BOUGH_RAYS));
}
