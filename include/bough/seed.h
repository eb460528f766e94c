/* A seed is a compiled species. Once open it never changes, so all threads may use it at once. */
#ifndef BOUGH_SEED_H
#define BOUGH_SEED_H

#include <bough/layout.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct bough_seed bough_seed;

/* Verifies `size` bytes and reads them in place: they must outlive the seed. Returns NULL with
 * BOUGH_ERROR_FORMAT, BOUGH_ERROR_VERSION or BOUGH_ERROR_MEMORY. */
bough_seed *bough_seed_open(const void *bytes, size_t size, const bough_allocator *allocator,
                            bough_error *error);

/* The same for a file, whose bytes the seed then owns. May also fail with BOUGH_ERROR_IO. */
bough_seed *bough_seed_load(const char *path, const bough_allocator *allocator, bough_error *error);

/* These two also refuse, with BOUGH_ERROR_PLATFORM, a seed for any platform but the named one. NULL takes
 * any. */
bough_seed *bough_seed_open_for(const void *bytes, size_t size, const char *platform,
                                const bough_allocator *allocator, bough_error *error);
bough_seed *bough_seed_load_for(const char *path, const char *platform, const bough_allocator *allocator,
                                bough_error *error);

/* Accepts NULL. Trees grown from the seed stay valid. */
void bough_seed_close(bough_seed *seed);

/* The species' name in UTF-8, owned by the seed. */
const char *bough_seed_name(const bough_seed *seed);

/* The platform that it was compiled for, such as "desktop"; owned by the seed. */
const char *bough_seed_platform(const bough_seed *seed);

/* That platform's vertices, indices and space, to give to the mesher. */
bough_layout bough_seed_layout(const bough_seed *seed);

#ifdef __cplusplus
}
#endif

#endif
