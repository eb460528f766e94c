/* Bark from patterns and from photographs. */
#include "compiler/bark/surface.h"
#include "support/programs.h"
#include "support/test.h"
#include "support/textures.h"

#include <stdlib.h>

static const char *const shipped[] = {"oak",    "birch",  "maple",  "beech",  "aspen",
                                      "poplar", "willow", "cherry", "pine",   "spruce",
                                      "palm",   "shrub",  "ivy",    "linden", "acacia"};

static void bark_is_opaque_and_has_every_mip(void **state) {
    (void)state;
    for (size_t i = 0; i < BOUGH_COUNT_OF(shipped); i++) {
        bough_texture_set set =
            bake_xml("<bark file='%s/data/barks/%s.xml' resolution='100'/>", BOUGH_SOURCE_DIR, shipped[i]);
        const bough_texture *color = &set.textures[BOUGH_TEXTURE_BARK_COLOR];
        assert_int_equal(color->mips[0].width, 64);
        assert_int_equal(color->mips[color->mip_count - 1].size, 4);
        assert_true(color->srgb && !set.textures[BOUGH_TEXTURE_BARK_NORMAL].srgb);
        for (uint32_t level = 0; level < color->mip_count; level++) {
            for (size_t at = 3; at < color->mips[level].size; at += 4) {
                assert_int_equal(((const uint8_t *)color->mips[level].bytes)[at], 255);
            }
        }
        bough_texture_set_release(&set);
    }
}

/* A tile repeats without a seam if the surface is the same one tile further on. */
static void every_pattern_tiles_both_ways(void **state) {
    (void)state;
    bough_bark_point (*const patterns[])(const bough_bark_style *, float, float) = {
        bough_bark_furrowed, bough_bark_plated, bough_bark_papery, bough_bark_smooth, bough_bark_ringed};
    bough_bark_params params;
    bough_section_init(&bough_bark_section, &params);
    params.lenticels = params.scars = 0.5f;
    bough_bark_style style = {&params, .color = {{0.5f, 0.5f, 0.5f}}, .second = {{0.2f, 0.2f, 0.2f}}};
    uint32_t differing = 0;
    for (uint32_t i = 0; i < 5000; i++) {
        style.seed = bough_hash(i);
        params.count = 2 + (int32_t)(i % 37);
        params.stretch = 0.3f + (float)(i % 11);
        float u = (float)(bough_hash_pair(i, 0) % 1024) / 1024;
        float v = (float)(bough_hash_pair(i, 1) % 1024) / 1024;
        bough_bark_point points[2];
        for (int side = 0; side < 2; side++) {
            points[side] = patterns[i % 5](&style, u, v);
            bough_bark_mark(&style, u, v, &points[side]);
            *(i % 2 ? &u : &v) -= 1;
        }
        differing +=
            fabsf(points[0].height - points[1].height) + fabsf(points[0].color.y - points[1].color.y) > 0.01f;
    }
    assert_in_range(differing, 0, 5); /* rounding may put a point on the other side of a chip's edge */
}

static double mean_tilt(const bough_texture_set *set, size_t axis) {
    const bough_mip *mip = &set->textures[BOUGH_TEXTURE_BARK_NORMAL].mips[0];
    double sum = 0;
    for (size_t at = axis; at < mip->size; at += 4) {
        sum += abs(((const uint8_t *)mip->bytes)[at] - 128);
    }
    return sum * 4 / (double)mip->size;
}

static void furrows_run_along_the_stem_and_rings_round_it(void **state) {
    (void)state;
    bough_texture_set furrowed = bake_xml("<bark resolution='128'/>");
    bough_texture_set ringed = bake_xml("<bark resolution='128' pattern='ringed' roughness='0.4'/>");
    assert_true(mean_tilt(&furrowed, 0) > 1.5 * mean_tilt(&furrowed, 1));
    assert_true(mean_tilt(&ringed, 1) > 1.5 * mean_tilt(&ringed, 0));
    assert_int_equal(((const uint8_t *)ringed.textures[BOUGH_TEXTURE_BARK_NORMAL].mips[3].bytes)[2], 102);
    bough_texture_set_release(&furrowed);
    bough_texture_set_release(&ringed);
}

/* A bright, round bump in the upper half, and its normal map with green up (1) or down (-1). */
static void save_bump(double green) {
    bough_image color;
    bough_image normals;
    assert_true(bough_image_create(&color, 64, 64, NULL));
    assert_true(bough_image_create(&normals, 64, 64, NULL));
    for (uint32_t y = 0; y < 64; y++) {
        for (uint32_t x = 0; x < 64; x++) {
            double right = (x - 32.0) / 6;
            double up = (16.0 - y) / 6;
            double height = exp(-right * right - up * up);
            bough_image_at(&color, x, y)[1] = (uint8_t)(250 * height);
            bough_image_at(&normals, x, y)[0] = (uint8_t)(128 + 200 * height * right);
            bough_image_at(&normals, x, y)[1] = (uint8_t)(128 + 200 * height * up * green);
        }
    }
    save_png("color.png", &color);
    save_png("normal.png", &normals);
    bough_image_release(&color);
    bough_image_release(&normals);
}

static void photographs_stand_upright_with_any_normal_map(void **state) {
    (void)state;
    static const struct {
        double green;
        const char *attributes;
    } cases[] = {{1, "depth='0.1'"},
                 {1, "normal_image='normal.png'"},
                 {-1, "normal_image='normal.png'"},
                 {1, "normal_image='normal.png' normal_green='up'"},
                 {-1, "normal_image='normal.png' normal_green='down' roughness_image='color.png'"}};
    for (size_t i = 0; i < BOUGH_COUNT_OF(cases); i++) {
        save_bump(cases[i].green);
        bough_texture_set set = bake_xml("<bark resolution='64' image='color.png' %s/>", cases[i].attributes);
        bough_image color = bough_mips_level(&set.textures[BOUGH_TEXTURE_BARK_COLOR], 0);
        bough_image normals = bough_mips_level(&set.textures[BOUGH_TEXTURE_BARK_NORMAL], 0);
        assert_int_equal(bough_image_at(&color, 32, 47)[1], 250);
        assert_in_range(bough_image_at(&normals, 36, 47)[0], 140, 255);
        assert_in_range(bough_image_at(&normals, 32, 43)[1], 140, 255);
        assert_in_range(bough_image_at(&normals, 32, 51)[1], 0, 116);
        assert_int_equal(bough_image_at(&normals, 32, 47)[2], i == 4 ? 250 : 230);
        bough_texture_set_release(&set);
    }
}

static void the_sample_barks_work(void **state) {
    (void)state;
    need_sample_textures();
    static const char *const attributes[] = {"image='" SAMPLE_TEXTURES "Bark012_albedo.jpg'",
                                             "image='" SAMPLE_TEXTURES "Bark_Pine_baseColor.jpg' "
                                             "normal_image='" SAMPLE_TEXTURES "Bark_Pine_normal.jpg'"};
    for (size_t i = 0; i < BOUGH_COUNT_OF(attributes); i++) {
        bough_texture_set set = bake_xml("<bark resolution='256' %s/>", attributes[i]);
        const uint8_t *mean = set.textures[BOUGH_TEXTURE_BARK_COLOR].mips[8].bytes;
        assert_in_range(mean[0], mean[2] + 20, 200);
        assert_true(mean_tilt(&set, 0) > 2);
        bough_texture_set_release(&set);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bark_is_opaque_and_has_every_mip),
        cmocka_unit_test(every_pattern_tiles_both_ways),
        cmocka_unit_test(furrows_run_along_the_stem_and_rings_round_it),
        scratch_test(photographs_stand_upright_with_any_normal_map),
        cmocka_unit_test(the_sample_barks_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
