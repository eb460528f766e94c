/* Writes what src/runtime/seed reads. */
#ifndef BOUGH_SEED_WRITE_H
#define BOUGH_SEED_WRITE_H

#include "compiler/io/bytes.h"
#include "compiler/lod/ladder.h"
#include "compiler/texture/look.h"
#include "runtime/params/species.h"
#include "runtime/seed/format.h"

/* A file is begun in empty bytes, given chunks, and ended. `platform` is under 32 bytes. */
void bough_container_begin(bough_bytes *file, const bough_file_kind *kind, const char *platform);
void bough_container_end(bough_bytes *file);

/* Returns the mark that ends it once its data has been added. */
size_t bough_chunk_begin(bough_bytes *file, uint32_t tag, uint32_t index);
void bough_chunk_end(bough_bytes *file, size_t mark);

/* Defaults are stored too, so that a later change to one leaves the file's meaning alone. */
void bough_write_params(bough_bytes *file, const bough_section *section, const void *object);

void bough_write_texture(bough_bytes *file, uint32_t tag, uint32_t index, const bough_texture *texture);

/* `textures` and `lods` may be NULL. */
void bough_write_seed(bough_bytes *file, const bough_species *species, const bough_texture_set *textures,
                      const bough_lods *lods, const bough_platform *platform);

#endif
