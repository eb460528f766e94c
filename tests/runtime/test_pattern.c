/* The statistics of the pattern, and the rules that hold for any parameters. */
#include "runtime/base/hash.h"
#include "support/forests.h"
#include "support/trees.h"

#include <stdlib.h>

static bough_placer_def sparse_def(float jitter_range, float cluster_ratio, int32_t rejection_number) {
    bough_placer_def def = bough_default_placer_def();
    def.rules.spacing = 20;
    def.rules.min_distance = 2;
    def.rules.jitter_range = jitter_range;
    def.rules.cluster_ratio = cluster_ratio;
    def.rules.rejection_number = rejection_number;
    return def;
}

/* The mean distance to the nearest neighbour over what chance would give: 2 for a square grid, 1 for random
 * points, and less for clumps. */
static double clark_evans(float jitter_range, float cluster_ratio) {
    bough_placer_def def = sparse_def(jitter_range, cluster_ratio, 8);
    def.rules.min_distance = 1.5f;
    bough_rectangle area = square_of_side(500);
    bough_placed placed = place_trees(&def, &area);
    double count = (double)placed.count;
    double sum = 0;
    for (size_t i = 0; i < placed.count; i++) {
        sum += nearest_neighbour(&placed, i);
    }
    free(placed.instances);
    return sum / count / (0.5 * 500 / sqrt(count));
}

static void jitter_and_clusters_lead_from_regular_to_clumped(void **state) {
    (void)state;
    static const float steps[][2] = {{3, 0}, {8, 0}, {14, 0}, {40, 0}, {40, 0.04f}, {40, 0.15f}};
    double last = clark_evans(0, 0);
    assert_near(last, 2, 1e-6);
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++) {
        double index = clark_evans(steps[i][0], steps[i][1]);
        assert_between(index, 0, last - 0.04);
        last = index;
    }
    assert_near(clark_evans(40, 0), 1, 0.08);
    assert_between(last, 0, 0.8);
    assert_between(clark_evans(0, 0.5f), 0, 0.85);
}

/* Heads stand far enough apart that every tree plainly belongs to one. */
static double mean_cluster_size(int32_t rejection_number, float cluster_radius) {
    bough_placer_def def = sparse_def(0, 1, rejection_number);
    def.rules.spacing = 100;
    def.rules.cluster_radius = cluster_radius;
    bough_rectangle area = square_of_side(1000);
    bough_placed placed = place_trees(&def, &area);
    for (size_t i = 0; i < placed.count; i++) {
        const float *foot = placed.instances[i].position;
        assert_between(hypotf(fmodf(foot[0], 100) - 50, fmodf(foot[2], 100) - 50), 0, cluster_radius);
    }
    free(placed.instances);
    return (double)placed.count / 100;
}

static void rejection_number_sets_the_size_of_a_cluster(void **state) {
    (void)state;
    double last = mean_cluster_size(0, 45);
    assert_near(last, 1, 0);
    for (int32_t rejections = 1; rejections <= 256; rejections *= 4) {
        double size = mean_cluster_size(rejections, 45);
        assert_between(size, 1.5 * last, 4 + 2 * rejections);
        last = size;
    }
    assert_between(mean_cluster_size(256, 5), 8, 25);
}

static void jitter_stays_within_its_range(void **state) {
    (void)state;
    bough_placer_def def = sparse_def(5, 0, 0);
    bough_rectangle area = square_of_side(400);
    bough_placed placed = place_trees(&def, &area);
    float furthest = 0;
    for (size_t i = 0; i < placed.count; i++) {
        const float *foot = placed.instances[i].position;
        furthest = fmaxf(furthest, hypotf(fmodf(foot[0], 20) - 10, fmodf(foot[2], 20) - 10));
    }
    assert_int_equal(placed.count, 400);
    assert_between(furthest, 4.8, 5);
    free(placed.instances);
}

static float between(uint32_t *stream, float low, float high) {
    return low + (high - low) * bough_hash_unit(bough_hash(++*stream));
}

enum {
    SIDE = 256,
    CENTRES = 150
};

/* Random rules over random masks, every other one with centres, and every third far from the origin. */
typedef struct random_site {
    bough_placer_def def;
    bough_tree_centre centres[CENTRES];
    bough_rectangle extent;
} random_site;

static void make_site(random_site *site, uint32_t round) {
    static const bough_mix_entry mix[] = {{1, 12, 0.1f, 2}, {2, 6, 0.5f, 1.5f}};
    uint32_t stream = round << 16;
    float spacing = between(&stream, 1, 12);
    float scale = spacing / between(&stream, 9, 14);
    bough_placer_def *def = &site->def;
    *def = bough_default_placer_def();
    def->rules.seed = round;
    def->rules.spacing = spacing;
    def->rules.jitter_range = between(&stream, 0, 2 * spacing);
    def->rules.cluster_ratio = between(&stream, 0, 1);
    def->rules.cluster_radius = between(&stream, 0, 4 * spacing);
    def->rules.rejection_number = (int32_t)between(&stream, 0, 20);
    def->rules.min_distance = between(&stream, 0.2f, 1) * spacing;
    def->rules.fill_distance = between(&stream, 0, spacing);
    def->rules.max_crown = between(&stream, 1, 5) * spacing;
    def->rules.crown_overlap = between(&stream, 0.5f, 3);
    def->rules.size_preference = between(&stream, 0, 1);
    def->mix = mix;
    def->species_count = 2;
    def->mask = patchy_mask(SIDE, scale, round);
    def->exclusion = patchy_mask(SIDE / 2, scale * 1.5f, ~round);
    def->mask.frame.left = round % 3 == 2 ? (int32_t)(-490000 / scale) : -100;
    float left = (float)def->mask.frame.left * scale;
    site->extent = (bough_rectangle){{left, 0}, {left + SIDE * scale, SIDE * scale}};
    for (int i = 0; i < CENTRES; i++) {
        site->centres[i].x = between(&stream, left, left + SIDE * scale);
        site->centres[i].z = between(&stream, 0, SIDE * scale);
        site->centres[i].score = between(&stream, 0, 1);
    }
    site->centres[1] = site->centres[0];
    def->detected = round % 2;
    def->centres = site->centres;
    def->centre_count = CENTRES;
}

static void release_site(random_site *site) {
    free((void *)site->def.mask.pixels);
    free((void *)site->def.exclusion.pixels);
}

static void trunks_keep_their_distance_and_obey_the_masks(void **state) {
    (void)state;
    for (uint32_t round = 0; round < 30; round++) {
        random_site site;
        make_site(&site, round);
        bough_placed placed = place_trees(&site.def, NULL);
        assert_true(placed.count > 10);
        for (size_t i = 0; i < placed.count; i++) {
            const float *foot = placed.instances[i].position;
            assert_between(nearest_neighbour(&placed, i), site.def.rules.min_distance, INFINITY);
            assert_true(mask_holds(&site.def.mask, foot[0], foot[2]));
            assert_false(mask_holds(&site.def.exclusion, foot[0], foot[2]));
        }
        free(placed.instances);
        release_site(&site);
    }
}

static void assert_part_of(const bough_placed *whole, const bough_placer_def *def, bough_rectangle area) {
    bough_placed part = place_trees(def, &area);
    size_t found = 0;
    for (size_t i = 0; i < whole->count; i++) {
        const float *foot = whole->instances[i].position;
        if (foot[0] >= area.min[0] && foot[0] < area.max[0] && foot[2] >= area.min[1] &&
            foot[2] < area.max[1]) {
            assert_true(found < part.count);
            assert_memory_equal(&whole->instances[i], &part.instances[found++], sizeof *part.instances);
        }
    }
    assert_int_equal(found, part.count);
    free(part.instances);
}

static void any_rectangle_alone_equals_that_part_of_the_whole(void **state) {
    (void)state;
    for (uint32_t round = 0; round < 30; round++) {
        random_site site;
        make_site(&site, round);
        bough_placed whole = place_trees(&site.def, NULL);
        for (uint32_t stream = round << 8; stream < (round << 8) + 24;) {
            bough_rectangle area;
            for (int axis = 0; axis < 2; axis++) {
                area.min[axis] = between(&stream, site.extent.min[axis] - 10, site.extent.max[axis]);
                area.max[axis] = between(&stream, area.min[axis], site.extent.max[axis] + 10);
            }
            assert_part_of(&whole, &site.def, area);
        }
        free(whole.instances);
        release_site(&site);
    }
}

/* A machine that has only its own rows of the mask, and the reach round them. */
static void a_piece_of_the_mask_is_enough(void **state) {
    (void)state;
    bough_placer_def def = bough_default_placer_def();
    def.mask = patchy_mask(400, 0.6f, 5);
    bough_placed whole = place_trees(&def, NULL);
    bough_placer_def piece = def;
    float reach = bough_placement_reach(&def.rules);
    piece.mask.frame.top = (int32_t)((100 - reach) / 0.6f);
    piece.mask.frame.height = (uint32_t)((40 + 2 * reach) / 0.6f) + 2;
    piece.mask.pixels += (ptrdiff_t)piece.mask.frame.top * 400;
    assert_part_of(&whole, &piece, (bough_rectangle){{0, 100}, {240, 140}});
    free(whole.instances);
    free((void *)def.mask.pixels);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(jitter_and_clusters_lead_from_regular_to_clumped),
        cmocka_unit_test(rejection_number_sets_the_size_of_a_cluster),
        cmocka_unit_test(jitter_stays_within_its_range),
        cmocka_unit_test(trunks_keep_their_distance_and_obey_the_masks),
        cmocka_unit_test(any_rectangle_alone_equals_that_part_of_the_whole),
        cmocka_unit_test(a_piece_of_the_mask_is_enough),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
