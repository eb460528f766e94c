/* One hash of everything that the runtime makes. It needs only the runtime, so that it builds for any
 * platform. */
#ifndef BOUGH_TESTS_DIGEST_H
#define BOUGH_TESTS_DIGEST_H

#include <bough/bough.h>

typedef struct digest {
    uint64_t hash;
    bough_tree *tree;
    bool use_avx2;
    bool wind;  /* also hashes posed vertices and seasons */
    bool trace; /* prints the hash so far after each step, to find where two builds part */
    bough_error error;
} digest;

/* Each function returns false with `error` filled in. Close the digest even then. */
bool open_digest(digest *sum, bool use_avx2);
void close_digest(digest *sum);

/* `size` is a multiple of 4. */
void digest_bytes(digest *sum, const void *bytes, size_t size);
void trace_digest(const digest *sum, const char *step);
bool fail_digest(digest *sum, const char *message);

/* The tree as it stands: its skeleton and frequencies, and one mesh of it. */
bool digest_skeleton(digest *sum);
bool digest_mesh(digest *sum, const bough_mesh_def *def, const bough_layout *layout);

/* Trees or, if the seed is one of ivy, vines. */
bool digest_seed(digest *sum, const bough_seed *seed, uint32_t variants);
bool digest_placement(digest *sum);

#endif
