#include "runtime/base/error.h"
#include "runtime/base/memory.h"
#include "runtime/forest/format.h"

const bough_file_kind bough_forest_kind = {"forest", BOUGH_TAG('F', 'R', 'S', 'T'), 1};

static bool read_names(bough_forest *forest, bough_cursor data, bough_error *error) {
    for (forest->info.species_count = 0; data.left > 0; forest->info.species_count++) {
        const uint8_t *end = memchr(data.at, '\0', data.left);
        if (!end || forest->info.species_count == BOUGH_MAX_FOREST_SPECIES) {
            return BOUGH_FAIL(error, BOUGH_ERROR_FORMAT, "the forest is damaged: its species are wrong");
        }
        forest->names[forest->info.species_count] =
            (const char *)bough_take(&data, (uint64_t)(end - data.at) + 1);
    }
    return true;
}

static bool read_chunk(bough_forest *forest, const bough_file_chunk *chunk, bough_error *error) {
    if (chunk->tag == BOUGH_CHUNK_NAMES) {
        return read_names(forest, chunk->data, error);
    }
    if (chunk->tag == BOUGH_CHUNK_MODELS) {
        forest->models = chunk->data;
    } else if (chunk->tag == BOUGH_CHUNK_CELLS) {
        forest->cells = chunk->data;
    } else if (chunk->tag == BOUGH_CHUNK_COLUMN && chunk->index < BOUGH_COLUMN_COUNT) {
        forest->columns[chunk->index] = chunk->data;
    } else {
        return BOUGH_FAIL(error, BOUGH_ERROR_VERSION, "the forest has an unknown part; use a newer Bough");
    }
    return true;
}

bough_forest *bough_forest_open(const void *bytes, size_t size, const bough_allocator *allocator,
                                bough_error *error) {
    bough_forest found = {.allocator = allocator ? *allocator : (bough_allocator){0}};
    bough_container container;
    bough_file_chunk chunk;
    bool ok = bough_container_open(&container, &bough_forest_kind, bytes, bytes ? size : 0, error);
    while (ok && bough_container_next(&container, &chunk)) {
        ok = read_chunk(&found, &chunk, error);
    }
    bough_forest *forest =
        ok && bough_forest_verify(&found, error) ? bough_allocate(allocator, 1, sizeof found, error) : NULL;
    if (forest) {
        *forest = found;
    }
    return forest;
}

bough_forest *bough_forest_load(const char *path, const bough_allocator *allocator, bough_error *error) {
    bough_error cause;
    size_t size = 0;
    void *bytes = bough_container_read_file(path, &bough_forest_kind, allocator, &size, &cause);
    bough_forest *forest = bytes ? bough_forest_open(bytes, size, allocator, &cause) : NULL;
    if (forest) {
        forest->owned_bytes = bytes;
    } else {
        bough_release(allocator, bytes);
        bough_report(error, cause.status, "%s: %s", path, cause.message);
    }
    return forest;
}

void bough_forest_close(bough_forest *forest) {
    if (forest) {
        bough_allocator allocator = forest->allocator;
        bough_release(&allocator, forest->owned_bytes);
        bough_release(&allocator, forest);
    }
}

bough_forest_info bough_forest_describe(const bough_forest *forest) {
    return forest->info;
}

const char *bough_forest_species_name(const bough_forest *forest, uint32_t index) {
    return forest->names[index];
}

bough_forest_model bough_forest_model_at(const bough_forest *forest, uint32_t index) {
    const uint8_t *at = forest->models.at + (size_t)index * BOUGH_MODEL_BYTES;
    return (bough_forest_model){bough_load_u32(at), bough_load_u32(at + 4), bough_load_float(at + 8),
                                bough_load_float(at + 12), bough_load_float(at + 16)};
}

bough_forest_cell bough_forest_cell_at(const bough_forest *forest, uint32_t index) {
    const uint8_t *at = forest->cells.at + (size_t)index * BOUGH_CELL_BYTES;
    bough_forest_cell cell = {.first_tree = index > 0 ? bough_load_u32(at - 4) : 0};
    for (size_t axis = 0; axis < 3; axis++) {
        cell.bounds.min[axis] = bough_load_float(at + 4 * axis);
        cell.bounds.max[axis] = bough_load_float(at + 4 * axis + 12);
    }
    cell.tree_count = bough_load_u32(at + 24) - cell.first_tree;
    return cell;
}

bough_tree_instance bough_forest_tree_at(const bough_forest *forest, uint32_t index) {
    float reals[BOUGH_COLUMN_MODEL];
    for (bough_column column = 0; column < BOUGH_COLUMN_MODEL; column++) {
        reals[column] = bough_load_float(bough_column_at(forest, column, index));
    }
    bough_forest_model model =
        bough_forest_model_at(forest, bough_load_u32(bough_column_at(forest, BOUGH_COLUMN_MODEL, index)));
    return (bough_tree_instance){{reals[BOUGH_COLUMN_X], reals[BOUGH_COLUMN_Y], reals[BOUGH_COLUMN_Z]},
                                 reals[BOUGH_COLUMN_SCALE],
                                 reals[BOUGH_COLUMN_TURN],
                                 model.species,
                                 model.variant};
}
