#include "compiler/seed/write.h"
#include "compiler/lod/ladder.h"

static void add_floats(bough_bytes *file, const float *values, int count) {
    for (int i = 0; i < count; i++) {
        bough_bytes_add_float(file, values[i]);
    }
}

static void write_recipe(bough_bytes *file, uint32_t index, const bough_recipe *recipe) {
    size_t mark = bough_chunk_begin(file, BOUGH_CHUNK_LOD, index);
    bough_bytes_add_number(file, recipe->budget, 4);
    bough_bytes_add_float(file, recipe->pixels);
    bough_write_params(file, &bough_mesh_section, &recipe->mesh);
    bough_chunk_end(file, mark);
}

void bough_write_impostor(bough_bytes *file, uint32_t index, const bough_impostor *impostor) {
    const bough_impostor_info *info = &impostor->info;
    const float *vectors[] = {info->bounds.min, info->bounds.max,   info->centre,
                              info->radii,      info->shape.middle, info->shape.spread};
    const float numbers[] = {info->shape.parts, info->translucency, info->blossom, info->flatness,
                             info->in_line};
    size_t mark = bough_chunk_begin(file, BOUGH_CHUNK_IMPOSTOR, index);
    bough_bytes_add_number(file, info->grid, 4);
    bough_bytes_add_number(file, info->variant, 4);
    for (size_t i = 0; i < BOUGH_COUNT_OF(vectors); i++) {
        add_floats(file, vectors[i], 3);
    }
    add_floats(file, numbers, BOUGH_COUNT_OF(numbers));
    bough_chunk_end(file, mark);
    for (uint32_t role = 0; role < BOUGH_IMPOSTOR_TEXTURE_COUNT; role++) {
        bough_write_texture(file, BOUGH_CHUNK_IMPOSTOR_TEXTURE, index * BOUGH_IMPOSTOR_TEXTURE_COUNT + role,
                            &impostor->textures[role]);
    }
}

void bough_write_lods(bough_bytes *file, const bough_lods *lods) {
    for (uint32_t i = 0; i < lods->mesh_count; i++) {
        write_recipe(file, i, &lods->recipes[i]);
    }
    for (uint32_t i = 0; i < lods->impostor_count; i++) {
        bough_write_impostor(file, i, &lods->impostors[i]);
    }
}
