/* The chunks of a seed, and their readers. docs/file-formats.md lays them out. */
#ifndef BOUGH_SEED_FORMAT_H
#define BOUGH_SEED_FORMAT_H

#include "runtime/params/table.h"
#include "runtime/seed/container.h"

#include <bough/texture.h>

#define BOUGH_CHUNK_PARAMS BOUGH_TAG('P', 'A', 'R', 'M')
#define BOUGH_CHUNK_LAYOUT BOUGH_TAG('L', 'A', 'Y', 'T')
#define BOUGH_CHUNK_ATLAS BOUGH_TAG('A', 'T', 'L', 'S')
#define BOUGH_CHUNK_MEANS BOUGH_TAG('M', 'E', 'A', 'N')
#define BOUGH_CHUNK_TEXTURE BOUGH_TAG('T', 'E', 'X', 'R')

/* For messages about something that this build does not know. */
#define BOUGH_NEWER_ADVICE "; use a newer Bough, or compile the file again with this one"

extern const bough_file_kind bough_seed_kind;

/* Reads stored values over the defaults in `object`, checking each against its row. */
bool bough_read_params(bough_cursor data, const bough_section *section, void *object,
                       const bough_allocator *allocator, bough_error *error);

bool bough_read_layout(bough_cursor data, bough_layout *layout, bough_error *error);

bool bough_read_atlas(bough_cursor data, bough_atlas *atlas, bough_error *error);
bool bough_read_means(bough_cursor data, bough_mean_colors *means, bough_error *error);

/* The mips point into `data`. */
bool bough_read_texture(bough_cursor data, bough_texture *texture, bough_error *error);

#endif
