#include "compiler/texture/pack.h"

#include "compiler/compress/compress.h"
#include "compiler/image/mips.h"

/* Light varies more slowly than colour and coverage do. Direct3D wants a first mip of whole blocks. */
static void halve_lighting(bough_texture *texture, const bough_platform *platform) {
    if (platform->half_normals && texture->mip_count > 1 && texture->mips[0].width % 8 == 0 &&
        texture->mips[0].height % 8 == 0) {
        bough_mips_drop_first(texture);
    }
}

static bool compress_each(bough_texture *textures, const bough_texture_use *uses, size_t count,
                          const bough_platform *platform, bough_error *error) {
    bool ok = true;
    for (size_t role = 0; ok && role < count; role++) {
        ok = bough_texture_compress(&textures[role], uses[role], platform->textures, error);
    }
    return ok;
}

bool bough_pack_textures(bough_texture_set *set, const bough_platform *platform, bough_error *error) {
    static const bough_texture_use uses[BOUGH_TEXTURE_COUNT] = {
        BOUGH_USE_COLOR, BOUGH_USE_RELIEF, BOUGH_USE_CUTOUT, BOUGH_USE_RELIEF, BOUGH_USE_MARKS};
    halve_lighting(&set->textures[BOUGH_TEXTURE_LEAF_NORMAL], platform);
    return compress_each(set->textures, uses, BOUGH_TEXTURE_COUNT, platform, error);
}

bool bough_pack_impostor(bough_impostor *impostor, const bough_platform *platform, bough_error *error) {
    bough_texture_use uses[BOUGH_IMPOSTOR_TEXTURE_COUNT];
    for (int role = 0; role < BOUGH_IMPOSTOR_TEXTURE_COUNT; role++) {
        uses[role] = BOUGH_USE_DATA;
    }
    halve_lighting(&impostor->textures[BOUGH_IMPOSTOR_NORMAL], platform);
    halve_lighting(&impostor->textures[BOUGH_IMPOSTOR_SHADOW], platform);
    return compress_each(impostor->textures, uses, BOUGH_IMPOSTOR_TEXTURE_COUNT, platform, error);
}
