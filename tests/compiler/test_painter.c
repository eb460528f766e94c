/* The Leaf Painter's library. */
#include "compiler/image/raster.h"
#include "compiler/painter/spray.h"
#include "runtime/base/hash.h"
#include "support/programs.h"
#include "support/seeds.h"
#include "support/test.h"
#include "support/textures.h"

static void set(bough_spray *spray, const char *element, const char *attribute, const char *value) {
    bough_error error;
    if (!bough_spray_set(spray, element, attribute, value, &error)) {
        fail_msg("%s", error.message);
    }
}

/* One flat leaf, 0.4 m long, on a canvas of 1 m. */
static bough_spray *one_leaf(void) {
    bough_spray *spray = bough_spray_create("one.xml", NULL);
    assert_true(bough_spray_add(spray, "leaf", NULL) && bough_spray_add(spray, "place", NULL));
    static const char *const values[][3] = {
        {"", "resolution", "96"},  {"", "sprites", "1"},         {"", "frames", "1"},
        {"", "length", "1"},       {"leaf[0]", "length", "0.4"}, {"leaf[0]", "stalk", "0"},
        {"place[0]", "curl", "0"}, {"place[0]", "fold", "0"},
    };
    for (size_t i = 0; i < BOUGH_COUNT_OF(values); i++) {
        set(spray, values[i][0], values[i][1], values[i][2]);
    }
    return spray;
}

/* Means over the opaque texels; x and y are in metres on that canvas. */
typedef struct blot {
    double area;
    double x;
    double y;
    double red;
    double normal[3];
} blot;

static blot blot_of(bough_spray *spray) {
    bough_texture_set painted;
    assert_true(bough_spray_paint(spray, &painted, NULL));
    bough_image color = bough_mips_level(&painted.textures[BOUGH_TEXTURE_LEAF_COLOR], 0);
    bough_image normal = bough_mips_level(&painted.textures[BOUGH_TEXTURE_LEAF_NORMAL], 0);
    double margin = painted.atlas.margin[0];
    blot mean = {.area = coverage_of(&color) / (1 - 2 * margin) / (1 - 2 * margin)};
    for (uint32_t i = 0; i < color.width * color.height; i++) {
        uint32_t row = i / color.width;
        double weight = bough_image_at(&color, i % color.width, row)[3] >= 128;
        weight /= mean.area * (1 - 2 * margin) * (1 - 2 * margin) * color.width * color.height;
        mean.x += weight * ((i % color.width + 0.5) / color.width - 0.5) / (1 - 2 * margin);
        mean.y += weight * (1 - margin - (row + 0.5) / color.height) / (1 - 2 * margin);
        mean.red += weight * color.pixels[(size_t)i * 4];
        for (size_t axis = 0; axis < 3; axis++) {
            mean.normal[axis] += weight * (normal.pixels[(size_t)i * 4 + axis] / 127.5 - 1);
        }
    }
    bough_texture_set_release(&painted);
    return mean;
}

static blot blot_with(const char *element, const char *attribute, const char *value) {
    bough_spray *spray = one_leaf();
    set(spray, element, attribute, value);
    blot found = blot_of(spray);
    bough_spray_destroy(spray);
    return found;
}

static void a_leaf_is_moved_turned_scaled_and_tinted(void **state) {
    (void)state;
    blot plain = blot_with("place[0]", "scale", "1");
    assert_float_equal(plain.y, 0.18, 0.02);
    blot moved = blot_with("place[0]", "position", "0.2 0.3 0");
    assert_float_equal(moved.x, 0.2, 0.01);
    assert_float_equal(moved.y - plain.y, 0.3, 0.01);
    assert_float_equal(blot_with("place[0]", "rotation", "0 0 30").x, -plain.y / 2, 0.01);
    assert_float_equal(blot_with("place[0]", "scale", "2").area / plain.area, 4, 0.15);
    assert_true(blot_with("place[0]", "tint", "#80ffff").red < plain.red * 0.6);
    assert_true(blot_with("leaf[0]", "translucency", "0.1").normal[2] < plain.normal[2] - 0.8);
}

static void a_leaf_is_turned_and_warped_in_depth(void **state) {
    (void)state;
    blot plain = blot_with("place[0]", "scale", "1");
    blot rolled = blot_with("place[0]", "rotation", "0 60 0");
    assert_float_equal(rolled.area / plain.area, 0.5, 0.05);
    assert_float_equal(rolled.normal[0], 0.85, 0.05);
    blot curled = blot_with("place[0]", "curl", "90");
    assert_true(curled.area < plain.area * 0.9 && curled.normal[1] > 0.3);
    assert_float_equal(blot_with("place[0]", "fold", "60").area / plain.area, 0.5, 0.05);
    blot twisted = blot_with("place[0]", "twist", "90");
    assert_true(twisted.area < plain.area * 0.9 && twisted.normal[0] > 0.3);
}

static void every_outline_is_its_own_shape(void **state) {
    (void)state;
    static const char *const outlines[] = {"ovate", "serrated", "lanceolate", "needle", "lobed",  "palmate",
                                           "ivy",   "pinnate",  "frond",      "scale",  "blossom"};
    blot blots[BOUGH_COUNT_OF(outlines)];
    for (size_t i = 0; i < BOUGH_COUNT_OF(outlines); i++) {
        blots[i] = blot_with("leaf[0]", "outline", outlines[i]);
        assert_true(blots[i].area > 0.002 && blots[i].area < 0.25);
        for (size_t other = 0; other < i; other++) {
            assert_true(blots[other].area != blots[i].area);
        }
    }
}

static void a_saved_spray_paints_the_same(void **state) {
    (void)state;
    bough_spray *spray = bough_spray_load(BOUGH_SOURCE_DIR "/data/sprays/cherry.xml", NULL);
    set(spray, "", "resolution", "64");
    assert_true(bough_spray_add(spray, "leaf", NULL));
    set(spray, "leaf[2]", "name", "<\"é\" & 'co'>");
    assert_true(bough_spray_set_numbers(spray, "twig[0]/shoots[1]", "angle", (double[]){100.0 / 3}, 1, NULL));
    assert_true(bough_spray_save(spray, "saved.xml", NULL));
    bough_spray *again = bough_spray_load("saved.xml", NULL);
    char name[64];
    assert_true(bough_spray_get(again, "leaf[2]", "name", name, sizeof name, NULL));
    assert_string_equal(name, "<\"é\" & 'co'>");
    bough_texture_set first;
    bough_texture_set second;
    assert_true(bough_spray_paint(spray, &first, NULL) && bough_spray_paint(again, &second, NULL));
    for (int role = BOUGH_TEXTURE_LEAF_COLOR; role < BOUGH_TEXTURE_COUNT; role++) {
        assert_true(same_texture(&first.textures[role], &second.textures[role]));
    }
    bough_texture_set_release(&first);
    bough_texture_set_release(&second);
    bough_spray_destroy(spray);
    bough_spray_destroy(again);
}

static void elements_are_added_and_removed(void **state) {
    (void)state;
    bough_spray *spray = one_leaf();
    assert_true(bough_spray_add(spray, "place", NULL));
    set(spray, "place[1]", "position", "1 2 3");
    assert_true(bough_spray_remove(spray, "place[0]", NULL));
    assert_int_equal(bough_spray_count(spray, "place"), 1);
    double position[3] = {0};
    assert_int_equal(bough_spray_get_numbers(spray, "place[0]", "position", position, 2, NULL), 3);
    assert_true(position[1] == 2 && position[2] == 0);
    assert_true(bough_spray_add(spray, "twig", NULL));
    for (int i = 0; i < 4; i++) {
        assert_int_equal(bough_spray_add(spray, "twig[0]/shoots", NULL), i < 3);
    }
    assert_true(bough_spray_remove(spray, "twig[0]", NULL));
    bough_spray_destroy(spray);
}

static void bad_edits_are_refused(void **state) {
    (void)state;
    bough_spray *spray = one_leaf();
    bough_error error;
    static const char *const paths[] = {"place",     "place[1]", "place[-1]", "place[0",
                                        "place[0]x", "twig[0]",  "/",         "x"};
    for (size_t i = 0; i < BOUGH_COUNT_OF(paths); i++) {
        assert_false(bough_spray_set(spray, paths[i], "scale", "1", &error));
        assert_contains(error.message, "has no element");
    }
    assert_false(bough_spray_set(spray, "place[0]", "scale", "-1", &error));
    assert_contains(error.message, "allowed is");
    assert_false(bough_spray_set(spray, "leaf[0]", "name", "\x01", &error));
    assert_false(bough_spray_set(spray, "", "file", "other.xml", &error));
    assert_false(bough_spray_set_numbers(spray, "place[0]", "position", (double[]){1, 2}, 2, &error));
    assert_false(bough_spray_remove(spray, "", &error));
    assert_false(bough_spray_get(spray, "leaf[0]", "outline", (char[3]){0}, 3, &error));
    bough_spray_destroy(spray);
}

static void mistakes_and_excesses_name_their_line(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"<spray>\n<place leaf='oak'/></spray>", "test.xml:2: leaf is \"oak\""},
        {"\n<spray><twig length='4'><scatter spacing='0.0005' per_node='32' scale='0.01' "
         "gap='0'/></twig></spray>",
         "test.xml:2: the spray has over 20000 leaves"},
        {"<spray><twig><shoots spacing='0.002'/><shoots spacing='0.002'/></twig></spray>", "over 2000 twigs"},
        {"<spray><twig><scatter spacing='0.001' per_node='9' scale='3' gap='0'/></twig></spray>",
         "over 40 times"},
        {"<spray resolution='1024' sprites='8' frames='16'/>", "the atlas would be"},
        {"<spray><leaf length='5'/></spray>", "no leaf fits"},
    };
    for (size_t i = 0; i < BOUGH_COUNT_OF(cases); i++) {
        bough_error error = refusal_to_bake(cases[i][0]);
        assert_contains(error.message, cases[i][1]);
    }
}

static void push_to_limits(bough_spray *spray, const char *element, const bough_section *section,
                           uint32_t key) {
    for (uint32_t i = 0; i < section->param_count; i++) {
        const bough_param *param = &section->params[i];
        uint32_t pick = bough_hash_pair(key, i) % 12;
        if (pick < 2 && strcmp(param->name, "resolution") != 0) {
            double limit = pick ? param->max : param->min;
            bough_spray_set_numbers(spray, element, param->name, (double[]){limit, limit, limit},
                                    param->type == BOUGH_PARAM_VECTOR ? 3 : 1, NULL);
        }
    }
}

static void extreme_values_paint_or_are_refused(void **state) {
    (void)state;
    uint32_t painted = 0;
    for (uint32_t round = 0; round < 60; round++) {
        bough_spray *spray = one_leaf();
        set(spray, "", "resolution", "32");
        assert_true(bough_spray_add(spray, "twig", NULL) && bough_spray_add(spray, "twig[0]/shoots", NULL) &&
                    bough_spray_add(spray, "twig[0]/scatter", NULL));
        push_to_limits(spray, "", &bough_spray_section, bough_hash_pair(round, 0));
        push_to_limits(spray, "leaf[0]", &bough_brush_section, bough_hash_pair(round, 1));
        push_to_limits(spray, "twig[0]", &bough_twig_section, bough_hash_pair(round, 2));
        push_to_limits(spray, "twig[0]/shoots[0]", &bough_shoots_section, bough_hash_pair(round, 3));
        push_to_limits(spray, "twig[0]/scatter[0]", &bough_scatter_section, bough_hash_pair(round, 4));
        bough_texture_set result;
        bough_error error = {0};
        bool done = bough_spray_paint(spray, &result, &error);
        assert_true(done ? result.textures[BOUGH_TEXTURE_LEAF_COLOR].mip_count > 0 : error.message[0] != 0);
        painted += done;
        bough_texture_set_release(&result);
        bough_spray_destroy(spray);
    }
    assert_true(painted > 30);
}

static void triangles_meet_without_cracks_and_the_highest_wins(void **state) {
    (void)state;
    bough_raster_sample samples[16 * 16];
    bough_raster raster = {samples, 16, 16};
    for (uint32_t round = 0; round < 50; round++) {
        float x = 16 * bough_hash_unit(bough_hash_pair(round, 0));
        float y = 16 * bough_hash_unit(bough_hash_pair(round, 1));
        static const float ring[5][2] = {{-3, -3}, {19, -3}, {19, 19}, {-3, 19}, {-3, -3}};
        bough_raster_clear(&raster);
        for (uint32_t i = 0; i < 8; i++) {
            const float *from = ring[i % 4];
            const float *to = ring[i % 4 + 1];
            float z = i < 4 ? 1 : 0;
            bough_raster_triangle triangle = {{{x, y, z}, {from[0], from[1], z}, {to[0], to[1], z}}};
            bough_raster_draw(&raster, &triangle, i, NULL, NULL);
        }
        for (size_t i = 0; i < BOUGH_COUNT_OF(samples); i++) {
            assert_in_range(samples[i].triangle, 0, 3);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_leaf_is_moved_turned_scaled_and_tinted),
        cmocka_unit_test(a_leaf_is_turned_and_warped_in_depth),
        cmocka_unit_test(every_outline_is_its_own_shape),
        scratch_test(a_saved_spray_paints_the_same),
        cmocka_unit_test(elements_are_added_and_removed),
        cmocka_unit_test(bad_edits_are_refused),
        cmocka_unit_test(mistakes_and_excesses_name_their_line),
        cmocka_unit_test(extreme_values_paint_or_are_refused),
        cmocka_unit_test(triangles_meet_without_cracks_and_the_highest_wins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
