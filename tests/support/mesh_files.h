/* .mesh files for tests. Each function fails the test rather than return an error. */
#ifndef BOUGH_TESTS_MESH_FILES_H
#define BOUGH_TESTS_MESH_FILES_H

#include <bough/bough.h>
#include <bough/compiler.h>

/* Z up, left-handed, in centimetres and clockwise, with 16-bit indices and two streams, one of them padded.
 */
#define STUDIO_PLATFORM (BOUGH_SOURCE_DIR "/tests/fixtures/studio.xml")

typedef struct test_mesh_file {
    bough_mesh_file *file;
    bough_compiled compiled;
} test_mesh_file;

/* Without textures. */
test_mesh_file mesh_file_from_xml(const char *xml, const char *platform, uint32_t variant);

void release_mesh_file(test_mesh_file *mesh);

/* The vertex that one of a chunk's indices names. */
uint32_t stored_index(const bough_stored_mesh *mesh, const bough_chunk *chunk, uint32_t index);

/* Reads every index of one level, or of all, and checks it against its chunk. */
void assert_stored_indices_in_range(const bough_stored_mesh *mesh);
void assert_indices_in_range(const bough_mesh_file *file);

#endif
