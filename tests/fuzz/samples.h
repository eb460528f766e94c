/* Valid inputs, made from the files that come with Bough. */
#ifndef BOUGH_FUZZ_SAMPLES_H
#define BOUGH_FUZZ_SAMPLES_H

#include <stdbool.h>
#include <stddef.h>

#define DATA BOUGH_SOURCE_DIR "/data/"
#define FIXTURES BOUGH_SOURCE_DIR "/tests/fixtures/"

#define TINY_SPECIES                                                                                         \
    "<tree><trunk length='3' segments='2'/><level count='2' segments='1'><leaves count='2'/></level>"        \
    "<mesh max_sides='4'/><lod/></tree>"

void save_in(const char *folder, const char *name, const void *bytes, size_t size);
void copy_file(const char *folder, const char *path);

/* A seed or a .mesh file, without textures. */
void save_compiled(const char *folder, const char *name, const char *xml, const char *platform, bool mesh);

typedef void document_saver(const char *folder, const char *name, const char *xml);
void save_document(const char *folder, const char *name, const char *xml);

/* Each XML file that matches, with its counts and sizes cut down to fit small_limits. */
void for_each_shrunk(const char *pattern, const char *folder, document_saver *save);

/* The shipped species so shrunk, and some that use what those do not. */
void for_each_small_species(const char *folder, document_saver *save);

#endif
