#include "support/textured.h"

#include "compiler/seed/write.h"
#include "runtime/seed/seed.h"
#include "support/test.h"

test_seed textured_seed_from_xml(const char *xml) {
    static uint8_t texels[BOUGH_TEXTURE_COUNT][TINY_HEIGHT * TINY_WIDTH][4];
    bough_texture_set set = {.atlas = {3, 2, 4, 2, {0.25f, 0.25f}}};
    for (int role = 0; role < BOUGH_TEXTURE_COUNT; role++) {
        for (int i = 0; i < TINY_HEIGHT * TINY_WIDTH; i++) {
            int x = i % TINY_WIDTH;
            memcpy(texels[role][i], (uint8_t[]){128 + x, 128 + i / TINY_WIDTH, 10 * role + 5, 200 + x}, 4);
        }
        set.textures[role] = (bough_texture){
            .srgb = role == BOUGH_TEXTURE_BARK_COLOR || role == BOUGH_TEXTURE_LEAF_COLOR,
            .mip_count = 2,
            .mips = {{texels[role], sizeof texels[role], TINY_WIDTH, TINY_HEIGHT},
                     {texels[role], sizeof texels[role] / 4, TINY_WIDTH / 2, TINY_HEIGHT / 2}}};
    }
    test_seed plain = seed_from_xml(xml);
    bough_bytes file = {0};
    bough_write_seed(&file, bough_seed_species(plain.seed), &set, NULL,
                     &(bough_platform){.name = "web", .layout = bough_compact_layout()});
    release_seed(&plain);
    test_seed seed = {bough_seed_open(file.data, file.size, NULL, NULL),
                      {.bytes = file.data, .size = file.size}};
    assert_non_null(seed.seed);
    return seed;
}
