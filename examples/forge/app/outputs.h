/* Compiling and exporting a document as it stands, saved or not. */
#ifndef BOUGH_FORGE_OUTPUTS_H
#define BOUGH_FORGE_OUTPUTS_H

#include "forge/document/job.h"

typedef struct output_order {
    file_path path; /* its extension says what to make */
    const char *platform;
    uint32_t variant;
    bool all_lods;
    bool garden; /* exports an ivy's vines, rather than a sample */
} output_order;

/* A job's work, whose `data` is an output_order. No file that was read is written over. */
bool write_output(const bough_bytes *text, const char *path, void *data, bough_error *error);

#endif
