/* Reads back a GLB. Each function fails the test on anything amiss. */
#ifndef BOUGH_TESTS_GLB_H
#define BOUGH_TESTS_GLB_H

#include "compiler/image/image.h"

#include <cJSON.h>

/* It points into the bytes. The caller deletes `json`. */
typedef struct glb_file {
    cJSON *json;
    const uint8_t *binary;
    size_t binary_size;
} glb_file;

glb_file open_glb(const void *bytes, size_t size);

/* Follows a path such as "materials/1/name". */
const cJSON *json_at(const cJSON *json, const char *path);
double number_at(const cJSON *json, const char *path);

/* The data of the accessor whose index is at `path`. */
const void *glb_accessor(const glb_file *glb, const char *path, uint32_t *count);

/* The image of the texture whose index is at `path`, decoded by way of a file in the current folder. */
bough_image glb_image(const glb_file *glb, const char *path);

#endif
