#include "runtime/base/error.h"
#include "runtime/lod/lods.h"
#include "runtime/params/species.h"
#include "runtime/seed/format.h"

#define LARGEST 1e9f

static bool fail_damaged(bough_error *error) {
    return BOUGH_FAIL(error, BOUGH_ERROR_FORMAT, "the file is damaged: its levels of detail do not add up");
}

static bool take_floats(bough_cursor *data, float *values, int count, float least) {
    bool allowed = true;
    for (int i = 0; i < count; i++) {
        values[i] = bough_take_float(data);
        allowed = allowed && values[i] >= least && values[i] <= LARGEST;
    }
    return allowed;
}

static bool read_recipe(bough_cursor data, bough_recipe *recipe, bough_error *error) {
    recipe->budget = bough_take_u32(&data);
    if (!take_floats(&data, &recipe->pixels, 1, 0) || data.overrun) {
        return fail_damaged(error);
    }
    recipe->mesh = bough_default_mesh_def();
    return bough_read_params(data, &bough_mesh_section, &recipe->mesh, NULL, error);
}

static bool read_impostor(bough_cursor data, bough_impostor_info *info, bough_error *error) {
    info->grid = bough_take_u32(&data);
    info->variant = bough_take_u32(&data);
    bool allowed =
        info->grid >= 2 && info->grid <= BOUGH_MAX_IMPOSTOR_GRID &&
        take_floats(&data, info->bounds.min, 3, -LARGEST) &&
        take_floats(&data, info->bounds.max, 3, -LARGEST) && take_floats(&data, info->centre, 3, -LARGEST) &&
        take_floats(&data, info->radii, 3, 1 / LARGEST) &&
        take_floats(&data, info->shape.middle, 3, -LARGEST) &&
        take_floats(&data, info->shape.spread, 3, 1 / LARGEST) &&
        take_floats(&data, &info->shape.parts, 1, 1) && take_floats(&data, &info->translucency, 1, 0) &&
        take_floats(&data, &info->blossom, 1, 0) && take_floats(&data, &info->flatness, 1, 1 / LARGEST) &&
        take_floats(&data, &info->in_line, 1, -LARGEST);
    return (allowed && bough_cursor_done(&data)) || fail_damaged(error);
}

bool bough_is_lod_chunk(const bough_file_chunk *chunk) {
    return chunk->tag == BOUGH_CHUNK_LOD || chunk->tag == BOUGH_CHUNK_IMPOSTOR ||
           chunk->tag == BOUGH_CHUNK_IMPOSTOR_TEXTURE;
}

bool bough_lods_read(bough_lods *lods, const bough_file_chunk *chunk, bough_error *error) {
    uint32_t index = chunk->index;
    if (chunk->tag == BOUGH_CHUNK_LOD && index == lods->mesh_count && index < BOUGH_MAX_MESH_LODS) {
        return read_recipe(chunk->data, &lods->recipes[lods->mesh_count++], error);
    }
    if (chunk->tag == BOUGH_CHUNK_IMPOSTOR && index == lods->impostor_count && index < BOUGH_MAX_IMPOSTORS) {
        return read_impostor(chunk->data, &lods->impostors[lods->impostor_count++].info, error);
    }
    uint32_t owner = index / BOUGH_IMPOSTOR_TEXTURE_COUNT;
    if (chunk->tag == BOUGH_CHUNK_IMPOSTOR_TEXTURE && owner < lods->impostor_count) {
        return bough_read_texture(
            chunk->data, &lods->impostors[owner].textures[index % BOUGH_IMPOSTOR_TEXTURE_COUNT], error);
    }
    return fail_damaged(error);
}

bool bough_lods_finish(bough_lods *lods, const bough_mesh_def *full, bough_error *error) {
    if (lods->mesh_count == 0) {
        lods->recipes[lods->mesh_count++].mesh = *full;
    }
    for (uint32_t i = 0; i < lods->mesh_count; i++) {
        lods->recipes[i].mesh.sprites = full->sprites;
    }
    for (uint32_t i = 0; i < lods->impostor_count; i++) {
        for (int role = 0; role < BOUGH_IMPOSTOR_TEXTURE_COUNT; role++) {
            if (lods->impostors[i].textures[role].mip_count == 0) {
                return fail_damaged(error);
            }
        }
    }
    return true;
}
