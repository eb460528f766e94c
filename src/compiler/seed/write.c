#include "compiler/seed/write.h"

void bough_container_begin(bough_bytes *file, const bough_file_kind *kind, const char *platform) {
    bough_bytes_add(file, BOUGH_MAGIC, BOUGH_HEADER_CHECKSUM);
    bough_bytes_add_number(file, 0, 8);
    bough_bytes_add_number(file, kind->tag, 4);
    bough_bytes_add_number(file, kind->version, 4);
    bough_bytes_add_number(file, 0, 8);
    bough_bytes_print(file, "%.*s", BOUGH_HEADER_SIZE - BOUGH_HEADER_PLATFORM - 1, platform);
    bough_bytes_pad(file, BOUGH_HEADER_SIZE, 0);
}

void bough_container_end(bough_bytes *file) {
    if (!file->failed) {
        bough_bytes_set_number(file, BOUGH_HEADER_FILE_SIZE, file->size, 8);
        uint64_t checksum = bough_checksum(file->data + BOUGH_HEADER_KIND, file->size - BOUGH_HEADER_KIND);
        bough_bytes_set_number(file, BOUGH_HEADER_CHECKSUM, checksum, 8);
    }
}

size_t bough_chunk_begin(bough_bytes *file, uint32_t tag, uint32_t index) {
    bough_bytes_add_number(file, tag, 4);
    bough_bytes_add_number(file, index, 4);
    bough_bytes_add_number(file, 0, 8);
    return file->size;
}

void bough_chunk_end(bough_bytes *file, size_t mark) {
    bough_bytes_set_number(file, mark - 8, file->size - mark, 8);
    bough_bytes_pad(file, BOUGH_CHUNK_ALIGNMENT, 0);
}

static void write_value(bough_bytes *file, const bough_param *param, const void *object) {
    bough_bytes_add_number(file, param->id, 2);
    if (bough_param_is_text(param)) {
        const char *text = bough_param_text(param, object);
        bough_bytes_add_number(file, strlen(text), 2);
        bough_bytes_add(file, text, strlen(text));
        return;
    }
    double values[BOUGH_PARAM_MAX_VALUES];
    size_t count = bough_param_get(param, object, values);
    bough_bytes_add_number(file, count * 4, 2);
    for (size_t i = 0; i < count; i++) {
        if (bough_param_is_whole(param)) {
            bough_bytes_add_number(file, (uint64_t)(int64_t)values[i], 4);
        } else {
            bough_bytes_add_float(file, (float)values[i]);
        }
    }
}

void bough_write_params(bough_bytes *file, const bough_section *section, const void *object) {
    bough_bytes_add_number(file, section->param_count, 2);
    bough_bytes_add_number(file, section->child_count, 2);
    for (size_t i = 0; i < section->param_count; i++) {
        write_value(file, &section->params[i], object);
    }
    for (size_t i = 0; i < section->child_count; i++) {
        const bough_child *child = &section->children[i];
        uint32_t count = bough_child_count(child, object);
        bough_bytes_add_number(file, child->id, 2);
        bough_bytes_add_number(file, count, 4);
        for (uint32_t item = 0; item < count; item++) {
            bough_write_params(file, child->section, bough_child_item(child, object, item));
        }
    }
}

static void write_layout(bough_bytes *file, const bough_layout *layout) {
    size_t mark = bough_chunk_begin(file, BOUGH_CHUNK_LAYOUT, 0);
    bough_bytes_add_number(file, layout->index_size, 1);
    bough_bytes_add(file, layout->space.axes, 3);
    bough_bytes_add_number(file, layout->space.clockwise, 4);
    bough_bytes_add_float(file, layout->space.units_per_metre);
    for (int stream = 0; stream < BOUGH_MAX_STREAMS; stream++) {
        bough_bytes_add_number(file, layout->strides[stream], 2);
    }
    for (int attribute = 0; attribute < BOUGH_ATTRIBUTE_COUNT; attribute++) {
        const bough_element *element = &layout->elements[attribute];
        bough_bytes_add(
            file,
            (uint8_t[]){element->format, element->components, element->stream, (uint8_t)element->offset}, 4);
    }
    bough_chunk_end(file, mark);
}

static void write_means(bough_bytes *file, const bough_mean_colors *means) {
    size_t mark = bough_chunk_begin(file, BOUGH_CHUNK_MEANS, 0);
    const float *const colors[] = {means->bark, means->leaf, means->flower};
    for (size_t i = 0; i < 3 * BOUGH_COUNT_OF(colors); i++) {
        bough_bytes_add_float(file, colors[i / 3][i % 3]);
    }
    bough_chunk_end(file, mark);
}

static void write_atlas(bough_bytes *file, const bough_atlas *atlas) {
    size_t mark = bough_chunk_begin(file, BOUGH_CHUNK_ATLAS, 0);
    bough_bytes_add_number(file, atlas->sprites, 4);
    bough_bytes_add_number(file, atlas->frames, 4);
    bough_bytes_add_number(file, atlas->columns, 4);
    bough_bytes_add_number(file, atlas->rows, 4);
    bough_bytes_add_float(file, atlas->margin[0]);
    bough_bytes_add_float(file, atlas->margin[1]);
    bough_chunk_end(file, mark);
}

void bough_write_texture(bough_bytes *file, uint32_t tag, uint32_t index, const bough_texture *texture) {
    size_t mark = bough_chunk_begin(file, tag, index);
    bough_bytes_add_number(file, texture->format, 2);
    bough_bytes_add_number(file, texture->srgb, 1);
    bough_bytes_add_number(file, texture->swap, 1);
    bough_bytes_add_number(file, texture->mip_count, 4);
    bough_bytes_add_number(file, texture->mips[0].width, 4);
    bough_bytes_add_number(file, texture->mips[0].height, 4);
    for (uint32_t level = 0; level < texture->mip_count; level++) {
        bough_bytes_add(file, texture->mips[level].bytes, texture->mips[level].size);
    }
    bough_chunk_end(file, mark);
}

void bough_write_seed(bough_bytes *file, const bough_species *species, const bough_texture_set *textures,
                      const bough_lods *lods, const bough_platform *platform) {
    bough_container_begin(file, &bough_seed_kind, platform->name);
    write_layout(file, &platform->layout);
    size_t mark = bough_chunk_begin(file, BOUGH_CHUNK_PARAMS, 0);
    bough_write_params(file, &bough_species_section, species);
    bough_chunk_end(file, mark);
    if (textures) {
        write_atlas(file, &textures->atlas);
        write_means(file, &textures->means);
    }
    for (uint32_t role = 0; textures && role < BOUGH_TEXTURE_COUNT; role++) {
        if (textures->textures[role].mip_count > 0) {
            bough_write_texture(file, BOUGH_CHUNK_TEXTURE, role, &textures->textures[role]);
        }
    }
    if (lods) {
        bough_write_lods(file, lods);
    }
    bough_container_end(file);
}
