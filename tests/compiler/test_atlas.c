/* The leaf atlas and its mips. */
#include "runtime/base/memory.h"
#include "support/programs.h"
#include "support/test.h"
#include "support/textures.h"

#include <math.h>
#include <string.h>

static const char *const shipped[] = {"oak",    "birch",  "maple",  "beech",  "aspen", "poplar",
                                      "willow", "cherry", "pine",   "spruce", "palm",  "frond",
                                      "shrub",  "ivy",    "linden", "acacia"};

static bough_texture_set sets[BOUGH_COUNT_OF(shipped)];

static int bake_shipped(void **state) {
    (void)state;
    for (size_t i = 0; i < BOUGH_COUNT_OF(shipped); i++) {
        sets[i] = bake_xml("<spray file='%s/data/sprays/%s.xml' resolution='192' sprites='1' frames='2'/>",
                           BOUGH_SOURCE_DIR, shipped[i]);
    }
    return 0;
}

static int release_shipped(void **state) {
    (void)state;
    for (size_t i = 0; i < BOUGH_COUNT_OF(shipped); i++) {
        bough_texture_set_release(&sets[i]);
    }
    return 0;
}

static const bough_texture_set *set_named(const char *name) {
    size_t i = 0;
    while (strcmp(shipped[i], name) != 0) {
        i++;
    }
    return &sets[i];
}

static void coverage_holds_down_to_16_texels(void **state) {
    (void)state;
    for (size_t i = 0; i < BOUGH_COUNT_OF(shipped); i++) {
        double first = 0;
        for (uint32_t level = 0; level < sets[i].textures[BOUGH_TEXTURE_LEAF_COLOR].mip_count; level++) {
            bough_image cell = copy_cell(&sets[i], BOUGH_TEXTURE_LEAF_COLOR, level, 1);
            first = level == 0 ? coverage_of(&cell) : first;
            if (first < 0.1 || (cell.width >= 16 && fabs(coverage_of(&cell) / first - 1) > 0.05)) {
                fail_msg("%s covers %g at mip %u, and %g at mip 0", shipped[i], coverage_of(&cell), level,
                         first);
            }
            bough_image_release(&cell);
        }
    }
}

/* Bilinear filtering reaches half a texel, so the margin must be that wide at the last mip. */
static void no_cell_samples_its_neighbour(void **state) {
    (void)state;
    for (size_t i = 0; i < BOUGH_COUNT_OF(shipped); i++) {
        uint32_t last = sets[i].textures[BOUGH_TEXTURE_LEAF_COLOR].mip_count - 1;
        bough_image cell = copy_cell(&sets[i], BOUGH_TEXTURE_LEAF_COLOR, last, 0);
        assert_true(sets[i].atlas.margin[0] * (float)cell.width >= 0.4999f);
        assert_true(sets[i].atlas.margin[1] * (float)cell.height >= 0.4999f);
        assert_true(cell.height <= 16);
        bough_image_release(&cell);
    }
}

/* In the two atlases a sprite has other neighbours, and is painted by another thread after other cells. */
static void a_cell_is_the_same_whatever_its_neighbours(void **state) {
    (void)state;
    bough_texture_set still = bake_xml("<spray resolution='96' sprites='3' frames='1'/>");
    bough_texture_set moving = bake_xml("<spray resolution='96' sprites='3' frames='4'/>");
    for (bough_texture_role role = BOUGH_TEXTURE_LEAF_COLOR; role < BOUGH_TEXTURE_COUNT; role++) {
        for (uint32_t level = 0; level < still.textures[role].mip_count; level++) {
            bough_image one = copy_cell(&still, role, level, 1);
            bough_image other = copy_cell(&moving, role, level, 4);
            assert_memory_equal(one.pixels, other.pixels, (size_t)one.width * one.height * 4);
            bough_image_release(&one);
            bough_image_release(&other);
        }
    }
    bough_texture_set_release(&still);
    bough_texture_set_release(&moving);
}

static void assert_unclipped(const bough_texture_set *set, uint32_t index) {
    bough_image cell = copy_cell(set, BOUGH_TEXTURE_LEAF_COLOR, 0, index);
    uint32_t margin = (uint32_t)lroundf(set->atlas.margin[0] * (float)cell.width);
    for (uint32_t y = 0; y < cell.height; y++) {
        for (uint32_t x = 0; x < cell.width; x++) {
            if (x < margin || x >= cell.width - margin || y < margin || y > cell.height - margin) {
                assert_in_range(bough_image_at(&cell, x, y)[3], 0, 127);
            }
        }
    }
    uint32_t foot = cell.height - margin - 3;
    assert_true(bough_image_at(&cell, cell.width / 2, foot)[3] +
                    bough_image_at(&cell, cell.width / 2 - 1, foot)[3] >
                0);
    bough_image_release(&cell);
}

static void sprays_stand_at_bottom_centre_and_nothing_is_clipped(void **state) {
    (void)state;
    for (size_t i = 0; i < BOUGH_COUNT_OF(shipped); i++) {
        assert_unclipped(&sets[i], 0);
        assert_unclipped(&sets[i], 1);
    }
    bough_texture_set oversized = bake_xml("<spray resolution='96' sprites='1' sway='0.1' flutter='60'>"
                                           "<leaf length='3' width='1.5'/><place/></spray>");
    for (uint32_t frame = 0; frame < oversized.atlas.frames; frame++) {
        assert_unclipped(&oversized, frame);
    }
    bough_texture_set_release(&oversized);
}

/* The share of frame 0 that shows with these marks in the season texture. */
static double share_marked(const bough_texture_set *set, uint32_t level, uint8_t leaf, uint8_t flower) {
    bough_image color = copy_cell(set, BOUGH_TEXTURE_LEAF_COLOR, level, 0);
    bough_image marks = copy_cell(set, BOUGH_TEXTURE_LEAF_SEASON, level, 0);
    for (size_t i = 0; i < (size_t)color.width * color.height * 4; i += 4) {
        color.pixels[i + 3] =
            marks.pixels[i + 1] == leaf && marks.pixels[i + 2] == flower ? color.pixels[i + 3] : 0;
    }
    double share = coverage_of(&color);
    bough_image_release(&color);
    bough_image_release(&marks);
    return share;
}

static void twigs_and_flowers_keep_their_share_of_each_mip(void **state) {
    (void)state;
    const bough_texture_set *cherry = set_named("cherry");
    for (uint8_t flower = 0; flower < 2; flower++) {
        double first = share_marked(cherry, 0, 0, flower * 255);
        assert_true(first > 0.02);
        for (uint32_t level = 1; level < 4; level++) {
            assert_float_equal(share_marked(cherry, level, 0, flower * 255) / first, 1, 0.05);
        }
    }
    assert_true(share_marked(set_named("oak"), 0, 0, 255) == 0);
}

static void blossom_never_tints_the_leaves(void **state) {
    (void)state;
    const bough_texture_set *cherry = set_named("cherry");
    for (uint32_t level = 0; level < cherry->textures[BOUGH_TEXTURE_LEAF_COLOR].mip_count; level++) {
        const bough_mip *mip = &cherry->textures[BOUGH_TEXTURE_LEAF_COLOR].mips[level];
        const uint8_t *color = mip->bytes;
        const uint8_t *marks = cherry->textures[BOUGH_TEXTURE_LEAF_SEASON].mips[level].bytes;
        for (size_t i = 0; i < mip->size; i += 4) {
            assert_true(marks[i + 1] == 0 || color[i + 2] < 110);
        }
    }
}

static void leaves_neither_erase_twigs_nor_lose_texels_to_flowers(void **state) {
    (void)state;
    const char *form = "<spray resolution='128' sprites='1' frames='1'><leaf length='0.4'/>"
                       "<leaf name='f' outline='blossom' length='0.1' stalk='0'/>%s</spray>";
    bough_texture_set bare = bake_xml(form, "<twig thickness='0.02'/>");
    bough_texture_set leafy = bake_xml(form, "<twig thickness='0.02'/><place position='0 0.05 0.2'/>");
    bough_texture_set flowering = bake_xml(form, "<twig thickness='0.02'/><place position='0 0.05 0.2'/>"
                                                 "<place leaf='f' position='0.03 0.3 0.5'/>");
    assert_true(share_marked(&leafy, 0, 0, 0) >= share_marked(&bare, 0, 0, 0));
    assert_true(share_marked(&leafy, 0, 255, 0) > 0.05);
    assert_true(share_marked(&flowering, 0, 255, 0) >= share_marked(&leafy, 0, 255, 0));
    bough_texture_set_release(&bare);
    bough_texture_set_release(&leafy);
    bough_texture_set_release(&flowering);
}

static bough_texture_set bake_disc_over(const uint8_t background[4]) {
    bough_image image;
    assert_true(bough_image_create(&image, 200, 200, NULL));
    for (int y = 0; y < 200; y++) {
        for (int x = 0; x < 200; x++) {
            bool inside = hypot(x - 100, y - 100) < 70 + 15 * sin(x * 0.3);
            memcpy(bough_image_at(&image, (uint32_t)x, (uint32_t)y),
                   inside ? (const uint8_t[]){60, 140, 40, 255} : background, 4);
        }
    }
    save_png("leaf.png", &image);
    bough_image_release(&image);
    return bake_xml("<spray resolution='96' sprites='1' frames='1' shade='0'>"
                    "<leaf image='leaf.png' length='0.4' color_variation='0'/><place/></spray>");
}

static void transparent_texels_leave_no_fringe(void **state) {
    (void)state;
    bough_texture_set black = bake_disc_over((const uint8_t[]){0, 0, 0, 0});
    bough_texture_set magenta = bake_disc_over((const uint8_t[]){255, 0, 255, 0});
    const bough_texture *color = &black.textures[BOUGH_TEXTURE_LEAF_COLOR];
    assert_true(same_texture(color, &magenta.textures[BOUGH_TEXTURE_LEAF_COLOR]));
    assert_true(same_texture(&black.textures[BOUGH_TEXTURE_LEAF_NORMAL],
                             &magenta.textures[BOUGH_TEXTURE_LEAF_NORMAL]));
    /* Every texel, seen or not, has the leaf's colour, so no filter can mix in another. */
    for (uint32_t level = 0; level < color->mip_count; level++) {
        const uint8_t *bytes = color->mips[level].bytes;
        for (size_t i = 0; i < color->mips[level].size; i += 4) {
            assert_in_range(bytes[i], 58, 62);
            assert_in_range(bytes[i + 1], 138, 142);
            assert_in_range(bytes[i + 2], 38, 42);
        }
    }
    bough_texture_set_release(&black);
    bough_texture_set_release(&magenta);
}

static double change_between(const bough_texture_set *set, uint32_t first, uint32_t second) {
    bough_image one = copy_cell(set, BOUGH_TEXTURE_LEAF_COLOR, 0, first);
    bough_image other = copy_cell(set, BOUGH_TEXTURE_LEAF_COLOR, 0, second);
    double sum = 0;
    for (size_t i = 3; i < (size_t)one.width * one.height * 4; i += 4) {
        sum += fabs((double)one.pixels[i] - other.pixels[i]);
    }
    bough_image_release(&one);
    bough_image_release(&other);
    return sum;
}

static void the_flipbook_moves_and_loops(void **state) {
    (void)state;
    bough_texture_set set = bake_xml("<spray resolution='96' sprites='2' frames='8'/>");
    double step = change_between(&set, 0, 1);
    assert_true(step > 0);
    assert_true(change_between(&set, 7, 0) < step * 1.3);
    assert_true(change_between(&set, 0, 4) > step * 1.5);
    assert_true(change_between(&set, 0, 8) > step * 10);
    bough_texture_set_release(&set);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(coverage_holds_down_to_16_texels),
        cmocka_unit_test(no_cell_samples_its_neighbour),
        cmocka_unit_test(a_cell_is_the_same_whatever_its_neighbours),
        cmocka_unit_test(sprays_stand_at_bottom_centre_and_nothing_is_clipped),
        cmocka_unit_test(twigs_and_flowers_keep_their_share_of_each_mip),
        cmocka_unit_test(blossom_never_tints_the_leaves),
        cmocka_unit_test(leaves_neither_erase_twigs_nor_lose_texels_to_flowers),
        scratch_test(transparent_texels_leave_no_fringe),
        cmocka_unit_test(the_flipbook_moves_and_loops),
    };
    return cmocka_run_group_tests(tests, bake_shipped, release_shipped);
}
