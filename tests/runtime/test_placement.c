/* What each placed tree is given, and how the placer fails. */
#include "support/allocator.h"
#include "support/forests.h"
#include "support/trees.h"

#include <stdlib.h>

static const bough_mix_entry any_size = {1, 10, 0.01f, 100};

static bough_placer_def orchard(float spacing) {
    bough_placer_def def = bough_default_placer_def();
    def.rules.spacing = spacing;
    def.rules.jitter_range = def.rules.cluster_ratio = def.rules.scale_variation = 0;
    def.rules.crown_overlap = 1;
    def.mix = &any_size;
    def.species_count = 1;
    return def;
}

static float first_scale(const bough_placer_def *def) {
    bough_rectangle area = square_of_side(60);
    bough_placed placed = place_trees(def, &area);
    float scale = placed.count > 0 ? placed.instances[0].scale : NAN;
    free(placed.instances);
    return scale;
}

static void scale_fits_the_room_between_neighbours(void **state) {
    (void)state;
    for (int spacing = 4; spacing <= 12; spacing += 4) {
        bough_placer_def def = orchard((float)spacing);
        assert_between(10 * first_scale(&def), spacing, 1.25 * spacing);
    }
    bough_placer_def open = orchard(50);
    assert_near(10 * first_scale(&open), open.rules.max_crown, 0.01);
    open.mix = &(bough_mix_entry){1, 10, 0.5f, 1.25f};
    assert_near(first_scale(&open), 1.25, 0);
}

static void a_lone_crown_is_as_wide_as_its_patch(void **state) {
    (void)state;
    static uint8_t pixels[100][100];
    for (int radius = 4; radius <= 16; radius += 4) {
        for (int i = 0; i < 100 * 100; i++) {
            pixels[i / 100][i % 100] = hypot(floor(i / 100.0) - 49.5, i % 100 - 49.5) < radius ? 255 : 0;
        }
        bough_placer_def def = orchard(50);
        def.mask = (bough_mask){pixels[0], {100, 100, 0, 0, 0.5f}};
        assert_near(10 * first_scale(&def), radius, 0.9);
    }
}

static void species_follow_their_weights_and_their_sizes(void **state) {
    (void)state;
    const bough_mix_entry mix[] = {{3, 10, 0.1f, 3}, {0, 10, 0.1f, 3}, {1, 90, 1, 2}, {0, 10, 0.1f, 3}};
    bough_placer_def def = bough_default_placer_def();
    def.mix = mix;
    def.species_count = 4;
    bough_rectangle area = square_of_side(700);
    for (int preference = 0; preference <= 1; preference++) {
        def.rules.size_preference = (float)preference;
        bough_placed placed = place_trees(&def, &area);
        double shares[4] = {0};
        double turn = 0;
        for (size_t i = 0; i < placed.count; i++) {
            shares[placed.instances[i].species] += 1 / (double)placed.count;
            turn += placed.instances[i].turn / (double)placed.count;
        }
        assert_near(shares[2], preference ? 0 : 0.25, 0.02);
        assert_near(shares[1] + shares[3], 0, 0);
        assert_near(turn, M_PI, 0.1);
        free(placed.instances);
    }
}

static void variants_are_distinct_until_they_are_shared(void **state) {
    (void)state;
    bough_placer_def def = bough_default_placer_def();
    bough_rectangle area = square_of_side(250);
    bough_placed placed = place_trees(&def, &area);
    for (size_t i = 0; i < placed.count; i++) {
        for (size_t j = 0; j < i; j++) {
            assert_true(placed.instances[i].variant != placed.instances[j].variant);
        }
    }
    bough_share_variants(placed.instances, placed.count, 5);
    size_t uses[5] = {0};
    for (size_t i = 0; i < placed.count; i++) {
        assert_in_range(placed.instances[i].variant, 0, 4);
        uses[placed.instances[i].variant]++;
    }
    for (int i = 0; i < 5; i++) {
        assert_near((double)uses[i] / (double)placed.count, 0.2, 0.05);
    }
    free(placed.instances);
}

static void the_pattern_fills_what_detected_trees_leave_bare(void **state) {
    (void)state;
    static uint8_t pixels[100][200];
    for (int row = 0; row < 100; row++) {
        memset(pixels[row], 255, 100);
        pixels[row][150] = 255; /* a hedge, which is not closed canopy */
    }
    const bough_tree_centre centres[] = {{30, 30, 0.5f}, {31, 30, 0.9f}, {150.5f, 20, 1}, {120, 50, 1}};
    bough_placer_def def = bough_default_placer_def();
    def.mask = (bough_mask){pixels[0], {200, 100, 0, 0, 1}};
    def.detected = true;
    def.centres = centres;
    def.centre_count = 4;
    bough_placed placed = place_trees(&def, NULL);
    int known = 0;
    for (size_t i = 0; i < placed.count; i++) {
        const float *foot = placed.instances[i].position;
        if ((foot[0] == 31 && foot[2] == 30) || (foot[0] == 150.5f && foot[2] == 20)) {
            known++;
            assert_between(nearest_neighbour(&placed, i), def.rules.fill_distance, INFINITY);
        } else {
            assert_between(foot[0], 0, 100);
        }
    }
    assert_int_equal(known, 2);
    assert_in_range(placed.count, 130, 260);
    free(placed.instances);
}

static float slope(void *user, float x, float z) {
    return *(const float *)user * x + z;
}

static void ground_comes_from_a_callback_or_a_map(void **state) {
    (void)state;
    float steepness = 2;
    bough_placer_def defs[2] = {bough_default_placer_def(), bough_default_placer_def()};
    defs[0].ground = slope;
    defs[0].ground_user = &steepness;
    defs[1].height_map = (bough_height_map){(const float[]){150, 350, 250, 450}, {2, 2, 0, 0, 100}};
    bough_rectangle area = square_of_side(250);
    for (int map = 0; map < 2; map++) {
        bough_placed placed = place_trees(&defs[map], &area);
        for (size_t i = 0; i < placed.count; i++) {
            const float *foot = placed.instances[i].position;
            float x = map ? fminf(fmaxf(foot[0], 50), 150) : foot[0];
            float z = map ? fminf(fmaxf(foot[2], 50), 150) : foot[2];
            assert_near(foot[1], 2 * x + z, 0.01);
        }
        free(placed.instances);
    }
}

static void assert_refused(const bough_placer_def *def, const bough_rectangle *area, const char *cause) {
    bough_error error = {0};
    bough_placed placed;
    bough_placer *placer = bough_placer_create(def, &error);
    assert_false(placer && bough_placer_place(placer, area, &placed, &error));
    assert_contains(error.message, cause);
    bough_placer_destroy(placer);
}

static void bad_input_is_named(void **state) {
    (void)state;
    const bough_placer_def good = bough_default_placer_def();
    const bough_rectangle area = square_of_side(100);
    assert_refused(&good, NULL, "a mask or an area");
    assert_refused(&good, &(bough_rectangle){{0, 0}, {NAN, 1}}, "within 500 km");
    assert_refused(&good, &(bough_rectangle){{0, 0}, {4e5f, 4e5f}}, "grid points");
    bough_placer_def defs[6] = {good, good, good, good, good, good};
    defs[0].rules.jitter_range = NAN;
    defs[1].rules.min_distance = 50;
    defs[2].mask = (bough_mask){(const uint8_t[]){255}, {1, 1, 0, 0, 0}};
    defs[3].mix = &(bough_mix_entry){0, 10, 1, 1};
    defs[3].species_count = 1;
    defs[4].detected = true;
    defs[4].centres = &(bough_tree_centre){INFINITY, 0, 1};
    defs[4].centre_count = 1;
    defs[5].max_instances = 10;
    const char *causes[] = {"jitter_range", "min_distance", "metres_per_pixel",
                            "weight of 0",  "centre 0",     "more than 10 trees"};
    for (int i = 0; i < 6; i++) {
        assert_refused(&defs[i], &area, causes[i]);
    }
}

static void memory_may_fail_and_is_reused(void **state) {
    (void)state;
    bough_rectangle area = square_of_side(100);
    bool placed_all = false;
    for (int failing = 1; !placed_all; failing++) {
        test_heap heap = {.failing_call = failing};
        bough_placer_def def = bough_default_placer_def();
        def.allocator = allocator_on(&heap);
        def.detected = true;
        def.centres = &(bough_tree_centre){5, 5, 1};
        def.centre_count = 1;
        bough_error error = {0};
        bough_placed placed;
        bough_placer *placer = bough_placer_create(&def, &error);
        placed_all = placer && bough_placer_place(placer, &area, &placed, &error);
        int calls = heap.calls;
        assert_true(placed_all ? bough_placer_place(placer, &area, &placed, NULL) && heap.calls == calls
                               : error.status == BOUGH_ERROR_MEMORY);
        bough_placer_destroy(placer);
        assert_int_equal(heap.bytes, 0);
    }
}

static double distance_to_capsule(const bough_capsule *capsule, vec3 point) {
    vec3 axis;
    vec3 offset;
    glm_vec3_sub((float *)capsule->end, (float *)capsule->start, axis);
    glm_vec3_sub(point, (float *)capsule->start, offset);
    float along = glm_clamp_zo(glm_vec3_dot(offset, axis) / fmaxf(glm_vec3_norm2(axis), 1e-12f));
    glm_vec3_muladds(axis, -along, offset);
    return glm_vec3_norm(offset) - capsule->radius;
}

static void capsules_enclose_the_wood_of_each_instance(void **state) {
    (void)state;
    test_tree tree = tree_from_xml("<trunk length='8' radius='0.3' noise='30'/><level count='5'/>", 0);
    test_mesh mesh = full_mesh(&tree);
    bough_placer_def def = bough_default_placer_def();
    bough_rectangle area = square_of_side(20);
    bough_placed placed = place_trees(&def, &area);
    assert_true(placed.count > 3);
    for (const bough_tree_instance *it = placed.instances; it < placed.instances + placed.count; it++) {
        bough_capsule capsules[256];
        uint32_t count = bough_tree_capsules(tree.tree, &tree.def, 0, 1, capsules, 256);
        assert_in_range(count, 6, 256);
        float radius = capsules[0].radius;
        bough_instance_capsules(it, capsules, count);
        assert_near(capsules[0].radius, radius * it->scale, 1e-6);
        for (uint32_t v = 0; v < mesh.plan.bark_vertex_count; v++) {
            vec3 point;
            glm_vec3_scale(mesh.vertices[v].position, it->scale, point);
            glm_vec3_rotate(point, it->turn, GLM_YUP);
            glm_vec3_add(point, (float *)it->position, point);
            double outside = INFINITY;
            for (uint32_t c = 0; c < count; c++) {
                outside = fmin(outside, distance_to_capsule(&capsules[c], point));
            }
            assert_between(outside, -INFINITY, 1e-3);
        }
    }
    free(placed.instances);
    release_mesh(&mesh);
    release_tree(&tree);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scale_fits_the_room_between_neighbours),
        cmocka_unit_test(a_lone_crown_is_as_wide_as_its_patch),
        cmocka_unit_test(species_follow_their_weights_and_their_sizes),
        cmocka_unit_test(variants_are_distinct_until_they_are_shared),
        cmocka_unit_test(the_pattern_fills_what_detected_trees_leave_bare),
        cmocka_unit_test(ground_comes_from_a_callback_or_a_map),
        cmocka_unit_test(bad_input_is_named),
        cmocka_unit_test(memory_may_fail_and_is_reused),
        cmocka_unit_test(capsules_enclose_the_wood_of_each_instance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
