/* What each platform's formats keep of a texture. */
#include "compiler/compress/compress.h"
#include "compiler/texture/pack.h"
#include "runtime/seed/blocks.h"
#include "support/test.h"
#include "support/textures.h"

#include <bough/compiler.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define SPRAY                                                                                                \
    "<spray file='" BOUGH_SOURCE_DIR "/data/sprays/%s.xml' resolution='176' sprites='2' frames='1'/>"

/* The same textures as baked, and after a round trip through each compressed family. */
typedef struct trial {
    bough_texture_set plain;
    bough_texture_set decoded[2];
} trial;

static bough_texture copy_as_rgba(const bough_texture *texture) {
    bough_texture copy;
    assert_true(bough_mips_create(&copy, texture->mips[0].width, texture->mips[0].height, texture->mip_count,
                                  texture->srgb, NULL));
    for (uint32_t level = 0; level < texture->mip_count; level++) {
        uint8_t *texels = bough_texture_decode(texture, level, NULL);
        assert_non_null(texels);
        memcpy(bough_mips_level(&copy, level).pixels, texels, copy.mips[level].size);
        free(texels);
    }
    return copy;
}

static bough_texture_set copy_set(const bough_texture_set *set) {
    bough_texture_set copy = *set;
    for (int role = 0; role < BOUGH_TEXTURE_COUNT; role++) {
        copy.textures[role] = copy_as_rgba(&set->textures[role]);
    }
    return copy;
}

static trial run_trial(const char *spray) {
    trial made = {.plain = bake_xml(SPRAY, spray)};
    bough_texture_set bark = bake_xml("<bark resolution='128' count='4'/>");
    memcpy(made.plain.textures, bark.textures, BOUGH_TEXTURE_LEAF_COLOR * sizeof *bark.textures);
    for (int family = BOUGH_FAMILY_BC; family <= BOUGH_FAMILY_ASTC; family++) {
        bough_texture_set packed = copy_set(&made.plain);
        assert_true(bough_pack_textures(&packed, &(bough_platform){.textures = family}, NULL));
        for (int role = 0; role < BOUGH_TEXTURE_COUNT; role++) {
            assert_true(packed.textures[role].mips[0].size * 4 <= made.plain.textures[role].mips[0].size);
        }
        made.decoded[family] = copy_set(&packed);
        bough_texture_set_release(&packed);
    }
    return made;
}

/* Blossom among leaves, and leaves so small that they are all edge. */
#define TRIALS 2

static int run_trials(void **state) {
    static trial trials[TRIALS];
    trials[0] = run_trial("cherry");
    trials[1] = run_trial("birch");
    *state = trials;
    return 0;
}

static int drop_trials(void **state) {
    for (trial *each = *state; each < (trial *)*state + TRIALS; each++) {
        bough_texture_set_release(&each->plain);
        bough_texture_set_release(&each->decoded[0]);
        bough_texture_set_release(&each->decoded[1]);
    }
    return 0;
}

typedef void mip_check(const bough_texture_set *plain, const bough_texture_set *decoded, uint32_t level);

static void check_each_mip(void **state, mip_check *check) {
    for (const trial *each = *state; each < (trial *)*state + TRIALS; each++) {
        for (uint32_t level = 0; level < each->plain.textures[BOUGH_TEXTURE_LEAF_COLOR].mip_count; level++) {
            check(&each->plain, &each->decoded[0], level);
            check(&each->plain, &each->decoded[1], level);
        }
    }
}

static void check_coverage(const bough_texture_set *plain, const bough_texture_set *decoded, uint32_t level) {
    for (uint32_t cell = 0; cell < plain->atlas.sprites; cell++) {
        bough_image first = copy_cell(plain, BOUGH_TEXTURE_LEAF_COLOR, 0, cell);
        bough_image small = copy_cell(decoded, BOUGH_TEXTURE_LEAF_COLOR, level, cell);
        if (small.width >= 16) {
            assert_float_equal(coverage_of(&small) / coverage_of(&first), 1, 0.05);
        }
        bough_image_release(&first);
        bough_image_release(&small);
    }
}

static void cut_outs_keep_their_coverage(void **state) {
    check_each_mip(state, check_coverage);
}

/* A block may straddle two cells, but what was clear between them must not show. */
static void check_clear(const bough_texture_set *plain, const bough_texture_set *decoded, uint32_t level) {
    const bough_mip *before = &plain->textures[BOUGH_TEXTURE_LEAF_COLOR].mips[level];
    const uint8_t *after = decoded->textures[BOUGH_TEXTURE_LEAF_COLOR].mips[level].bytes;
    for (size_t i = 3; i < before->size; i += 4) {
        assert_true(((const uint8_t *)before->bytes)[i] > 0 || after[i] < 64);
    }
}

static void clear_texels_stay_clear(void **state) {
    check_each_mip(state, check_clear);
}

typedef struct channel_error {
    double bias;
    double rms;
    double far_off; /* the share of texels that are wrong by an eighth of the range */
} channel_error;

/* For leaves, over the texels that pass the cut-off. */
static channel_error error_of(const bough_texture_set *plain, const bough_texture_set *decoded,
                              bough_texture_role role, uint32_t level, size_t channel) {
    const bough_mip *mip = &plain->textures[role].mips[level];
    const uint8_t *after = decoded->textures[role].mips[level].bytes;
    const uint8_t *cover = plain->textures[BOUGH_TEXTURE_LEAF_COLOR].mips[level].bytes;
    channel_error sum = {0};
    double count = 0;
    for (size_t i = 0; i < mip->size; i += 4) {
        if (role < BOUGH_TEXTURE_LEAF_COLOR || cover[i + 3] >= 128) {
            double error = after[i + channel] - ((const uint8_t *)mip->bytes)[i + channel];
            sum =
                (channel_error){sum.bias + error, sum.rms + error * error, sum.far_off + (fabs(error) > 32)};
            count++;
        }
    }
    return (channel_error){sum.bias / count, sqrt(sum.rms / count), sum.far_off / count};
}

static void check_color(const bough_texture_set *plain, const bough_texture_set *decoded, uint32_t level) {
    for (size_t channel = 0; channel < 3; channel++) {
        assert_float_equal(error_of(plain, decoded, BOUGH_TEXTURE_LEAF_COLOR, level, channel).bias, 0, 4);
        assert_float_equal(error_of(plain, decoded, BOUGH_TEXTURE_BARK_COLOR, level, channel).rms, 0, 8);
    }
    assert_float_equal(error_of(plain, decoded, BOUGH_TEXTURE_BARK_COLOR, level, 3).rms, 0, 0);
}

static void leaves_get_no_fringe_and_bark_stays_opaque(void **state) {
    check_each_mip(state, check_color);
}

static void check_marks(const bough_texture_set *plain, const bough_texture_set *decoded, uint32_t level) {
    assert_float_equal(error_of(plain, decoded, BOUGH_TEXTURE_LEAF_SEASON, level, 1).far_off, 0, 0.02);
    assert_float_equal(error_of(plain, decoded, BOUGH_TEXTURE_LEAF_SEASON, level, 2).far_off, 0, 0.02);
    assert_float_equal(error_of(plain, decoded, BOUGH_TEXTURE_LEAF_SEASON, level, 0).bias, 0, 16);
}

static void leaves_flowers_and_twigs_stay_apart(void **state) {
    check_each_mip(state, check_marks);
}

static void normals_and_roughness_survive(void **state) {
    const trial *cherry = *state;
    for (size_t i = 0; i < 6; i++) {
        const bough_texture_set *decoded = &cherry->decoded[i / 3];
        assert_float_equal(error_of(&cherry->plain, decoded, BOUGH_TEXTURE_BARK_NORMAL, 0, i % 3).rms, 0, 10);
        assert_float_equal(error_of(&cherry->plain, decoded, BOUGH_TEXTURE_LEAF_NORMAL, 0, i % 3).rms, 0, 20);
    }
}

/* Workers take strips in turn, so a strip's bytes must be those that it has alone. */
static void a_strip_does_not_depend_on_its_neighbours(void **state) {
    const bough_texture *whole = &((const trial *)*state)->plain.textures[BOUGH_TEXTURE_BARK_NORMAL];
    bough_texture strip = {.mip_count = 1, .mips = {whole->mips[0]}};
    strip.mips[0].bytes = (const uint8_t *)strip.mips[0].bytes + bough_mip_size(strip.format, 128, 72);
    strip.mips[0].size = bough_mip_size(strip.format, 128, 24);
    strip.mips[0].height = 24;
    for (bough_texture_family family = BOUGH_FAMILY_BC; family <= BOUGH_FAMILY_ASTC; family++) {
        bough_texture all = copy_as_rgba(whole);
        bough_texture alone = copy_as_rgba(&strip);
        assert_true(bough_texture_compress(&all, BOUGH_USE_RELIEF, family, NULL));
        assert_true(bough_texture_compress(&alone, BOUGH_USE_RELIEF, family, NULL));
        assert_memory_equal((const uint8_t *)all.mips[0].bytes + bough_mip_size(all.format, 128, 72),
                            alone.mips[0].bytes, alone.mips[0].size);
        bough_mips_release(&all);
        bough_mips_release(&alone);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cut_outs_keep_their_coverage),
        cmocka_unit_test(clear_texels_stay_clear),
        cmocka_unit_test(leaves_get_no_fringe_and_bark_stays_opaque),
        cmocka_unit_test(leaves_flowers_and_twigs_stay_apart),
        cmocka_unit_test(normals_and_roughness_survive),
        cmocka_unit_test(a_strip_does_not_depend_on_its_neighbours),
    };
    return cmocka_run_group_tests(tests, run_trials, drop_trials);
}
