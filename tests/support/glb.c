#include "support/glb.h"

#include "runtime/seed/cursor.h"
#include "support/test.h"

#include <bough/compiler.h>

#include <stdio.h>
#include <stdlib.h>

glb_file open_glb(const void *bytes, size_t size) {
    bough_cursor file = {bytes, size, false};
    assert_memory_equal(bough_take(&file, 8), "glTF\2\0\0", 8);
    assert_int_equal(bough_take_u32(&file), size);
    uint32_t json_size = bough_take_u32(&file);
    assert_memory_equal(bough_take(&file, 4), "JSON", 4);
    glb_file glb = {.json = cJSON_ParseWithLength((const char *)bough_take(&file, json_size), json_size)};
    glb.binary_size = bough_take_u32(&file);
    assert_memory_equal(bough_take(&file, 4), "BIN", 4);
    glb.binary = bough_take(&file, glb.binary_size);
    assert_true(glb.json && bough_cursor_done(&file) && json_size % 4 == 0 && size % 4 == 0);
    return glb;
}

const cJSON *json_at(const cJSON *json, const char *path) {
    for (const char *step = path; *step;) {
        char key[64];
        size_t length = strcspn(step, "/");
        snprintf(key, sizeof key, "%.*s", (int)length, step);
        json = cJSON_IsArray(json) ? cJSON_GetArrayItem(json, (int)strtol(key, NULL, 10))
                                   : cJSON_GetObjectItemCaseSensitive(json, key);
        step += length + (step[length] == '/');
    }
    if (!json) {
        fail_msg("the JSON has no %s", path);
    }
    return json;
}

double number_at(const cJSON *json, const char *path) {
    assert_true(cJSON_IsNumber(json_at(json, path)));
    return cJSON_GetNumberValue(json_at(json, path));
}

/* The item of a top-level array whose index is at `path` in `owner`. */
static const cJSON *follow(const glb_file *glb, const char *array, const cJSON *owner, const char *path) {
    return cJSON_GetArrayItem(json_at(glb->json, array), (int)number_at(owner, path));
}

static const uint8_t *view_of(const glb_file *glb, const cJSON *owner, size_t *size) {
    const cJSON *view = follow(glb, "bufferViews", owner, "bufferView");
    size_t offset = (size_t)number_at(view, "byteOffset");
    *size = (size_t)number_at(view, "byteLength");
    assert_true(offset % 4 == 0 && offset + *size <= glb->binary_size);
    return glb->binary + offset;
}

const void *glb_accessor(const glb_file *glb, const char *path, uint32_t *count) {
    const cJSON *accessor = follow(glb, "accessors", glb->json, path);
    *count = (uint32_t)number_at(accessor, "count");
    size_t size = 0;
    return view_of(glb, accessor, &size);
}

bough_image glb_image(const glb_file *glb, const char *path) {
    size_t size = 0;
    const void *png =
        view_of(glb, follow(glb, "images", follow(glb, "textures", glb->json, path), "source"), &size);
    bough_image image = {0};
    assert_true(bough_write_file("embedded.png", png, size, NULL) &&
                bough_image_read(&image, "embedded.png", NULL));
    return image;
}
