/* Changes one chunk of a binary file, and keeps the sizes round it right. */
#include "fuzz/mutate.h"

#include "compiler/seed/write.h"
#include "runtime/mesh_file/format.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

#define ROOM_TO_GROW 64

static void resize_list(const bough_child *child, void *parent, uint32_t *dice) {
    bough_list *list = (bough_list *)((char *)parent + child->offset);
    if (list->count == child->max_count || (list->count > 0 && pick(dice, 2))) {
        bough_section_release(child->section, bough_child_item(child, parent, --list->count), NULL);
        return;
    }
    void *items = realloc(list->items, (list->count + 1) * child->section->size);
    if (items) {
        list->items = items;
        bough_section_init(child->section, bough_child_item(child, parent, list->count++));
    }
}

/* Each row and each list, at any depth, is one choice. */
static size_t count_choices(const bough_section *section, const void *object) {
    size_t count = section->param_count + section->child_count;
    for (size_t i = 0; i < section->child_count; i++) {
        const bough_child *child = &section->children[i];
        for (uint32_t item = 0; item < bough_child_count(child, object); item++) {
            count += count_choices(child->section, bough_child_item(child, object, item));
        }
    }
    return count;
}

/* Counts `choice` down through the rows and lists, and changes the one at which it runs out. */
static void change_choice(const bough_section *section, void *object, int64_t *choice, uint32_t *dice) {
    for (size_t i = 0; i < section->param_count; i++) {
        double values[BOUGH_PARAM_MAX_VALUES];
        if ((*choice)-- == 0) {
            bough_param_set(&section->params[i], object, values,
                            draw_values(&section->params[i], dice, values));
        }
    }
    for (size_t i = 0; i < section->child_count; i++) {
        const bough_child *child = &section->children[i];
        if ((*choice)-- == 0 && child->max_count > 0) {
            resize_list(child, object, dice);
        }
        for (uint32_t item = 0; item < bough_child_count(child, object); item++) {
            change_choice(child->section, bough_child_item(child, object, item), choice, dice);
        }
    }
}

/* Values up to a bad one are kept, and the rest become defaults. */
static void mutate_params(bough_cursor data, const bough_section *section, uint32_t *dice, bough_bytes *out) {
    void *object = calloc(1, section->size);
    bough_section_init(section, object);
    bough_read_params(data, section, object, NULL, NULL);
    for (uint32_t changes = 1 + pick(dice, 6); changes > 0; changes--) {
        change_choice(section, object, &(int64_t){pick(dice, count_choices(section, object))}, dice);
    }
    bough_write_params(out, section, object);
    bough_section_release(section, object, NULL);
    free(object);
}

/* Counts and sizes come first in a chunk, so its start is favoured. Some words are set in runs. */
static void mutate_words(bough_cursor data, uint32_t *dice, bough_bytes *out) {
    const float reals[] = {0,    -0.0f, 1,    -1,    0.1f, 2,       1e-9f,    1e-38f,   1e-45f,
                           1e6f, -1e6f, 1e7f, -1e7f, 1e9f, FLT_MAX, -FLT_MAX, INFINITY, NAN};
    size_t words = data.left / 4;
    size_t first = pick(dice, words > 24 && pick(dice, 2) ? 24 : words);
    size_t end = first + 1 + (pick(dice, 8) == 0 ? pick(dice, words - first) : 0);
    uint32_t old = bough_load_u32(data.at + 4 * first);
    uint32_t values[] = {
        0, 0, old + 1, old - 1, old ^ 1U << pick(dice, 32), pick(dice, 20), 0 - pick(dice, 4)};
    memcpy(values, &reals[pick(dice, BOUGH_COUNT_OF(reals))], sizeof(float));
    uint32_t value = values[pick(dice, 2) ? 0 : pick(dice, BOUGH_COUNT_OF(values))];
    bough_bytes_add(out, data.at, 4 * first);
    for (size_t i = first; i < end; i++) {
        bough_bytes_add_number(out, value, 4);
    }
    bough_bytes_add(out, data.at + 4 * end, data.left - 4 * end);
}

static void mutate_bytes(bough_cursor data, bough_bytes *out) {
    size_t start = out->size;
    bough_bytes_add(out, data.at, data.left);
    if (bough_bytes_extend(out, ROOM_TO_GROW)) {
        out->size = start + LLVMFuzzerMutate(out->data + start, data.left, data.left + ROOM_TO_GROW);
    }
}

static void mutate_chunks(bough_container chunks, uint32_t *dice, bough_bytes *out);

static void mutate_chunk(const bough_file_chunk *chunk, uint32_t *dice, bough_bytes *out) {
    bough_cursor data = chunk->data;
    bool knowing = pick(dice, 8) > 0;
    if (knowing && chunk->tag == BOUGH_CHUNK_SEED) {
        mutate_chunks((bough_container){.chunks = data}, dice, out);
    } else if (knowing && chunk->tag == BOUGH_CHUNK_PARAMS) {
        mutate_params(data, &bough_species_section, dice, out);
    } else if (chunk->tag == BOUGH_CHUNK_LOD && data.left > 8 && pick(dice, 2)) {
        bough_bytes_add(out, bough_take(&data, 8), 8);
        mutate_params(data, &bough_mesh_section, dice, out);
    } else if (data.left >= 4 && pick(dice, 3) > 0) {
        mutate_words(data, dice, out);
    } else {
        mutate_bytes(data, out);
    }
}

/* Most of a seed's changes go to its species. A .mesh file's species is never grown. */
static uint32_t choose_chunk(bough_container chunks, uint32_t *dice) {
    bough_file_chunk chunk;
    uint32_t count = 0;
    for (; bough_container_next(&chunks, &chunk); count++) {
        if (chunk.tag == BOUGH_CHUNK_PARAMS && chunks.platform && pick(dice, 3) > 0) {
            return count;
        }
    }
    return pick(dice, count);
}

static void mutate_chunks(bough_container chunks, uint32_t *dice, bough_bytes *out) {
    uint32_t chosen = choose_chunk(chunks, dice);
    uint32_t chosen_copies = pick(dice, 16) == 0 ? 2 * pick(dice, 2) : 1;
    bough_file_chunk chunk;
    for (uint32_t i = 0; bough_container_next(&chunks, &chunk); i++) {
        for (uint32_t copy = 0; copy < (i == chosen ? chosen_copies : 1); copy++) {
            size_t mark = bough_chunk_begin(out, chunk.tag, chunk.index + copy * pick(dice, 2));
            if (i == chosen) {
                mutate_chunk(&chunk, dice, out);
            } else {
                bough_bytes_add(out, chunk.data.at, chunk.data.left);
            }
            bough_chunk_end(out, mark);
        }
    }
}

void mutate_container(const uint8_t *data, size_t size, uint32_t *dice, bough_bytes *out) {
    if (size > BOUGH_HEADER_SIZE) {
        bough_bytes_add(out, data, BOUGH_HEADER_SIZE);
        mutate_chunks((bough_container){"", {data + BOUGH_HEADER_SIZE, size - BOUGH_HEADER_SIZE, false}},
                      dice, out);
    }
}
